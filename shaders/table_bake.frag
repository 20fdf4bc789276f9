// The table with its grain, lamp light and the unit's shadow. Drawn once into a texture.
#include "lighting.glsl"
#include "finish.glsl"

in vec2 vUv;

out vec4 pixel;

vec3 wood(vec2 ground) {
    float plankWidth = 5.6;
    float across = ground.y / plankWidth + 0.27;
    float plank = scatter(ivec2(floor(across), 7));
    vec2 place = ground + vec2(plank * 90.0, plank * 31.0);
    float growth = place.y * 1.5 + 5.0 * noise(place * vec2(0.055, 0.24)) + 0.7 * noise(place * vec2(0.25, 0.9));
    float figure = smoothstep(0.0, 0.8, fract(growth)) * fade(0.8, 1.0, fract(growth));
    float pores = noise(vec2(place.x * 0.9, growth * 11.0));
    float tone = 0.3 * figure + 0.3 * pores + 0.28 * noise(vec2(place.x * 0.08, growth * 0.8)) + 0.16 * plank;
    float joint = smoothstep(0.0, 0.05, min(fract(across), 1.0 - fract(across)) * plankWidth);
    return mix(vec3(0.46, 0.225, 0.09), vec3(0.16, 0.06, 0.022), tone) * (0.5 + 0.5 * joint);
}

void main() {
    vec2 ground = (vUv * 2.0 - 1.0) * TABLE_HALF_SIZE;
    vec3 point = vec3(ground.x, 0.0, ground.y);
    vec2 open = lightOnTable(point);
    float key = open.x * smoothstep(-0.12, 0.12, fromFoot(towardsKey(point, 0.42)));
    float sky = open.y * (0.35 + 0.65 * smoothstep(-0.25, 0.7, fromFoot(ground)));
    float lamp = fade(7.0, TABLE_HALF_SIZE, length(ground));
    vec3 falling = KEY_COLOUR * KEY_LIGHT.y * key + SKY_COLOUR * sky * 1.05;
#ifdef GLOW
    // The lamp is turned down, so that the toy lights the table.
    falling = 0.08 * falling + GLOW * vec3(1.0, 1.5, 3.2) / (1.0 + 0.3 * fromToy(ground) * fromToy(ground));
#endif
    vec3 light = wood(vUv * 52.0 - 26.0) * falling;
    pixel = vec4(mix(sqrt(BACKDROP), exposed(light), lamp), 1.0);
}
