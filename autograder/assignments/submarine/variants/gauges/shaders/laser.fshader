// Runs once for each pixel of a beam's quad. v_Position.x runs from -0.5 to 0.5 along the beam.
// v_Position.y is on the same scale, so it is small: about -0.035 to 0.035.
precision mediump float;

varying vec4 v_Position;
varying vec4 v_Ink;

#define WAVES 44.0
#define SWING 0.005
#define GLOW 0.006

// The alpha of a wavy beam: 1 on a sine curve, fading to 0 on both sides.
float sinwave_laser(vec4 position) {
  float off = (position.y - SWING * cos(radians(360.0) * WAVES * position.x)) / GLOW;
  return exp(-off * off);
}

void main() {
  gl_FragColor = vec4(v_Ink.rgb, v_Ink.a * v_Ink.a * sinwave_laser(v_Position));
}
