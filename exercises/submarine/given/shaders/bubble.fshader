// Runs once for each pixel of a bubble's quad, whose sides are at -0.5 and 0.5.
precision mediump float;

// Set by BubbleShaderType.ts, under this very name.
uniform vec4 u_Tint;

varying vec4 v_Position;

void main() {
  float radius = length(v_Position.xy);
  float inside = 1.0 - smoothstep(0.47, 0.5, radius);
  float skin = mix(0.25, 1.0, smoothstep(0.25, 0.44, radius));
  float glint = 1.0 - smoothstep(0.05, 0.11, distance(v_Position.xy, vec2(-0.16, 0.18)));

  gl_FragColor.rgb = mix(u_Tint.rgb, vec3(1.0), glint);
  gl_FragColor.a = inside * max(skin, glint) * u_Tint.a;
}
