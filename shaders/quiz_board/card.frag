// One card, of any size: paper with a band on its face, and the emblem on its back. Its words are not drawn here.
#include "lighting.glsl"

centroid in vec3 vNormal;
centroid in vec3 vColour;
in vec2 vUv;
uniform sampler2D atlas;
uniform vec3 size;
// A share of the height, from the top, or from the bottom if it is negative.
uniform float band;
uniform float emblemLeft;
uniform float emblemTop;
uniform float emblemSide;
out vec4 pixel;

void main() {
    vec2 place = vUv * size.xz;
    float shorter = min(size.x, size.z), rounding = min(0.17 * shorter, 0.32);
    float fromEdge = rounding - length(max(abs(place) - size.xz + rounding, 0.0));
    fromEdge += max(min(size.x - abs(place.x), size.z - abs(place.y)) - rounding, 0.0);
    vec2 inEmblem = clamp(place / (1.7 * shorter) + 0.5, 0.0, 1.0);
    vec4 emblem = texture(atlas, (vec2(emblemLeft, emblemTop) + inEmblem * emblemSide) / vec2(textureSize(atlas, 0)));

    vec3 back = mix(sqrt(NAVY), sqrt(BADGE), 0.65 - 0.35 * vUv.y);
    back = mix(back, sqrt(BRASS), step(abs(fromEdge - 0.12 * shorter), 0.022 * shorter)) * (1.0 - emblem.a) + emblem.rgb;
    float down = 0.5 + 0.5 * vUv.y * sign(band);
    vec3 face = mix(vec3(0.985, 0.96, 0.9) - 0.02 * vUv.y, sqrt(BADGE), step(down, abs(band)));
    face = mix(sqrt(BRASS), face, step(0.045, fromEdge));
    float light = 0.7 + 0.3 * smoothstep(0.0, 0.6, dot(vNormal, KEY_LIGHT));
    pixel = vec4((vColour.r > 0.5 ? face : back) * light, 1.0);
    if (fromEdge < 0.0) discard;
}
