// Thick glass with frosted lanes. The table and the toy's own far edges show through it. Chips do not,
// since one that was seen through a ring would look as if it had been played there.

uniform sampler2D table;

const vec3 TINT = vec3(0.45, 0.85, 1.0);

vec3 glass(Surface at) {
    vec3 view = unit(at.point - eye), way = unit(view - 0.16 * at.normal);
    vec3 below = at.point + way * at.point.y / max(-way.y, 0.22);
    vec3 wood = textureLod(table, below.xz / (2.0 * TABLE_HALF_SIZE) + 0.5, 0.0).rgb;
    float grazing = 1.0 - abs(dot(at.normal, view)), bent = fade(0.8, 0.985, max(abs(at.normal.y), abs(at.normal.z)));
    // Stronger than life, or the grain would be lost in the toy's own shadow.
    vec3 light = vec3(0.9, 1.5, 2.4) * wood * wood * (0.4 + 1.6 * wood.r);
    light += TINT * (0.035 + 0.35 * farEdges(at.point, view) + 0.4 * grazing * grazing * grazing + 0.12 * bent);
    // Two long glints cross all of it, as on a window.
    float across = at.point.x + 0.8 * at.point.z - 0.7 * at.point.y + 0.35 * (eye.x + eye.z);
    float glint = fade(0.5, 0.62, abs(mod(across, 7.5) - 2.0)) + fade(0.12, 0.2, abs(mod(across, 7.5) - 3.1));
    return light + TINT * (0.2 * glint + 0.5 * bent * room(reflect(view, at.normal))) + vec3(0.02 * glint);
}

vec3 shallowPaint(vec2 place) { return vec3(0.34, 0.52, 0.62); }

vec3 surfaceLight(Surface at) {
    vec3 clear = glass(at) + vec3(0.02, 0.17, 0.24) * at.wall, frosted = 0.55 * clear + vec3(0.46, 0.58, 0.66) * (0.75 + 0.25 * at.open.x);
    vec3 rim = vec3(0.75, 1.0, 1.0) * (fade(0.015, 0.06, at.fromRim) + 0.2 * fade(0.0, 0.3, at.fromRim) + 0.5 * at.laneEdge);
    return mix(clear, frosted, at.lane) + rim + plastic(vec3(0.0), at.point, at.normal, at.open.x, at.open.y, 1.5);
}

vec3 frameLight(Surface at) {
    return glass(at) + TINT * 0.5 * fade(0.0, 0.45, abs(dot(at.normal, unit(eye - at.point)))) + plastic(vec3(0.0), at.point, at.normal, at.open.x, at.open.y, 2.0);
}
