in vec2 aPosition;
in vec2 aUV;
in vec4 aTint;

uniform vec4 uFlat;
uniform vec2 uShear;
uniform vec2 uTilt;
uniform vec4 uClip;

out vec2 vUV;
out vec4 vTint;

void main() {
    vec2 at = aPosition * uFlat.xy + aPosition.yx * uShear + uFlat.zw;
    // Leaving the division to the GPU keeps a texture from folding along a quad's diagonal.
    float w = 1.0 + at.y * uTilt.x;
    gl_Position = vec4(vec2(at.x, at.y * uTilt.y) * uClip.xy + uClip.zw * w, 0.0, w);
    vUV = aUV;
    vTint = aTint;
}
