in vec2 vUV;
in vec4 vTint;

uniform sampler2D uTexture;

out vec4 fragColour;

void main() {
    // Both are premultiplied.
    fragColour = texture(uTexture, vUV) * vTint;
}
