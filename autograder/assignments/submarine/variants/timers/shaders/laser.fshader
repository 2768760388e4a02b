// Runs once for each pixel of a beam's quad.
precision mediump float;

varying vec4 v_Position;
varying vec4 v_Color;

const float PI = 3.14159265;
const float AMPLITUDE = 0.024;
const float WAVES = 2.5;
const float SIGMA = 0.006;

// The alpha of a wavy beam: 1 on a cosine curve, with a Gaussian falloff on both sides.
float sinwave_laser(vec4 position) {
  float offset = position.y - AMPLITUDE * cos(2.0 * PI * WAVES * position.x);
  return exp(-offset * offset / (2.0 * SIGMA * SIGMA));
}

void main() {
  gl_FragColor = vec4(v_Color.rgb, v_Color.a * sinwave_laser(v_Position));
}
