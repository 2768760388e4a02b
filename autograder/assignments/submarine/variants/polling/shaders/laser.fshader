// Runs once for each pixel of a beam's quad.
precision mediump float;

// Red, green, blue and alpha.
uniform float u_Channels[4];

varying vec4 v_Position;

const float AMPLITUDE = 0.005;
const float WAVES = 40.0;
const float MAX_DISTANCE = 0.01;

// The alpha of a wavy beam: 1 on a sine curve, fading to 0 on both sides.
float sinwave_laser(vec4 position) {
  vec2 point = position.xy;
  float distance = abs(point.t - AMPLITUDE * sin(radians(360.0) * WAVES * point.s));
  return clamp(1.0 - distance / MAX_DISTANCE, 0.0, 1.0);
}

void main() {
  vec4 backwards = vec4(u_Channels[3], u_Channels[2], u_Channels[1], u_Channels[0]);
  gl_FragColor.rgb = backwards.wzy;
  gl_FragColor.a = backwards.x * sinwave_laser(v_Position);
}
