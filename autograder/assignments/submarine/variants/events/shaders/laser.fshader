// Runs once for each pixel of a beam's quad.
precision mediump float;

#define TAU 6.2831853
#define WAVES 6.0
#define SWING 0.014
#define GLOW 0.016
#define CURVE(x) (SWING * sin(TAU * WAVES * (x)))

uniform vec4 u_BeamPaint;

varying vec4 v_Position;

float sinwave_laser(vec4 position);

void main() {
  gl_FragColor = u_BeamPaint;
  gl_FragColor.a *= sinwave_laser(v_Position);
}

// The alpha of a wavy beam: 1 on a sine curve, fading to 0 on both sides.
float sinwave_laser(vec4 position) {
  return smoothstep(GLOW, 0.0, abs(position.y - CURVE(position.x)));
}
