// Runs once for each corner of the quad.
attribute vec4 a_Position;
uniform mat4 u_Transform;
// Red, green and blue from 0 to 255, then alpha from 0 to 1.
uniform float ink[4];

// Each pixel gets its own value of a varying, blended from those at the corners.
varying vec4 v_Position;
varying vec4 v_Ink;

void main() {
  gl_Position = u_Transform * a_Position;
  v_Position = a_Position;
  v_Ink = vec4(vec3(ink[0], ink[1], ink[2]) / 255.0, ink[3]);
}
