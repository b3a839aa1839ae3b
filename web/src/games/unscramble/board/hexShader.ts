/** What a hex shows besides its face. */
export const Mark = { none: 0, misplaced: 1, twisted: 2, empty: 3 } as const;

export const vertex = `
in vec2 aPosition;
in vec2 aUV;
in vec2 aLocal;
in float aMark;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
out vec2 vUV;
out vec2 vLocal;
out float vMark;

void main() {
  vec3 at = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(at.xy, 0.0, 1.0);
  vUV = aUV;
  vLocal = aLocal;
  vMark = aMark;
}`;

// Edges come from each pixel's distance to the hex's outline, so they are smooth at any zoom and angle.
export const fragment = `
in vec2 vUV;
in vec2 vLocal;
in float vMark;
uniform sampler2D uFaces;
uniform float uScale;
uniform float uFace;
uniform vec4 uFill;
uniform vec4 uBorder;
uniform float uBorderWidth;
uniform float uShadeWidth;
uniform vec3 uWrong;
out vec4 finalColor;

void main() {
  vec2 folded = abs(vLocal);
  float depth = 0.8660254 - max(folded.x, dot(folded, vec2(0.5, 0.8660254)));
  float pixels = depth * uScale;
  vec4 colour = mix(uFill, texture(uFaces, vUV), uFace);

  if (vMark > ${Mark.empty - 0.5}) {
    colour = vec4(uBorder.rgb, 1.0);
  } else if (vMark > ${Mark.misplaced - 0.5}) {
    // The mark is a light line with a dark edge, which shows on any picture. It is set in from the tile's edge,
    // unlike the pointer's outline. A tile that is only rotated has just the corners marked.
    float along = folded.x > 1.7320508 * folded.y ? folded.y : abs(dot(folded, vec2(0.8660254, -0.5)));
    float outside = abs(depth - 0.17) * uScale - max(0.026 * uScale, 0.6);
    if (vMark > ${Mark.twisted - 0.5}) outside = max(outside, (0.2 - along) * uScale);
    float casing = clamp(max(0.03 * uScale, 0.8) - outside + 0.5, 0.0, 1.0);
    colour.rgb = mix(mix(colour.rgb, uBorder.rgb, casing), uWrong, clamp(0.5 - outside, 0.0, 1.0));
  }

  // A dark line inside a bright border keeps it visible on a bright picture.
  colour = mix(colour, vec4(0.0, 0.0, 0.0, 1.0), 0.9 * clamp(uShadeWidth - pixels + 0.5, 0.0, 1.0) * sign(uShadeWidth));
  float border = clamp(uBorderWidth - pixels + 0.5, 0.0, 1.0) * uBorder.a;
  // The hex is opaque right up to its outline, so that neighbours leave no seam.
  finalColor = mix(colour, vec4(uBorder.rgb, 1.0), border) * clamp(pixels + 1.0, 0.0, 1.0);
}`;
