in vec2 vUV;
in vec4 vTint;

uniform sampler2D uTexture;

// PixiJS looks for this name when it adapts a shader to WebGL 1.
out vec4 finalColor;

void main() {
    // Both are premultiplied.
    finalColor = texture(uTexture, vUV) * vTint;
}
