// Runs once for each corner of the quad.
attribute vec4 a_Position;
uniform mat4 u_Transform;
uniform vec4 u_Color;

// Each pixel gets its own value of a varying, blended from those at the corners.
varying vec4 v_Position;
varying vec4 v_Color;

void main() {
  gl_Position = u_Transform * a_Position;
  v_Position = a_Position;
  v_Color = u_Color;
}
