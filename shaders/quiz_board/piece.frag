// A loose piece: a bid chip with its print, a Star or the crown. It must read well whichever way it faces.
#include "lighting.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
centroid in vec3 vColour;
in vec2 vUv;
uniform sampler2D atlas;
out vec4 pixel;

void main() {
    vec4 ink = texture(atlas, vUv, -0.5);
    vec3 paint = sqrt(vColour) * (1.0 - ink.a) + ink.rgb;
    pixel = vec4(developed(plastic(paint * paint, vPoint, unit(vNormal), 1.0, 1.35, vUv.x > 0.0 ? 0.1 : 1.0)), 1.0);
}
