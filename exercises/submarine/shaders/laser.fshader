// Runs once for each pixel of a beam's quad. v_Position.x runs from -0.5 to 0.5 along the beam.
// v_Position.y is on the same scale, so it is small: about -0.035 to 0.035.
precision mediump float;

varying vec4 v_Position;

// How far from the middle of the beam its glow reaches.
const float MAX_DISTANCE = 0.02;

// The alpha of a straight beam: 1 on the midline, fading to 0 on both sides.
float linear_laser(vec4 position) {
  float dist = abs(position.y);
  return 1.0 - smoothstep(0.0, MAX_DISTANCE, dist);
}

// The alpha of a wavy beam: 1 on a sine curve, fading to 0 on both sides.
float sinwave_laser(vec4 position) {
  // TODO (7.2): work it out, and use this function in main.
  return 1.0;
}

void main() {
  // TODO (7.1): use the beam's own colour, not this red.
  gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
  gl_FragColor.a = linear_laser(v_Position);
}
