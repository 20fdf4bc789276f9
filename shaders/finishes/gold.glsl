// Polished gold with lanes of white enamel. Metal has no colour of its own, only a tint on what it mirrors.

#define EYELET vec3(0.012, 0.006, 0.002)

vec3 gold(Surface at) {
    vec3 view = unit(at.point - eye);
    // A face is never quite flat, so the room swims across it.
    vec3 swell = vec3(noise(at.place * 0.45) - 0.5, 0.0, noise(at.place * 0.45 + 9.0) - 0.5);
    vec3 mirror = reflect(view, unit(at.normal + 0.11 * swell + vec3(0.016, 0.0, 0.008) * at.point.x));
    float seen = 0.19 + 0.2 * smoothstep(-0.6, 0.9, sin(mirror.x * 7.0 + mirror.z * 4.0 + 0.9)) + 0.46 * room(mirror);
    seen *= (0.55 + 0.45 * at.open.x) * at.open.y * (0.94 + 0.12 * noise(vec2(length(at.place) * 30.0, 0.0)));
    return vec3(1.35, 0.7, 0.075) * seen + vec3(0.2, 0.5, 0.35) * seen * seen * seen;
}

vec3 shallowPaint(vec2 place) { return vec3(0.66, 0.52, 0.27); }

vec3 surfaceLight(Surface at) {
    vec3 metal = gold(at) * (1.0 - 0.35 * at.wall) + vec3(1.0, 0.85, 0.45) * fade(0.01, 0.06, at.fromRim);
    vec3 enamel = painted(at, LANE, LANE, vec3(1.05, 1.08, 1.2), LANE, 1.0);
    // A broad black line keeps a lane apart from gold that is as bright as it is.
    return mix(metal, enamel, at.lane) * (1.0 - 0.96 * fade(0.03, 0.045, at.fromLane));
}

vec3 frameLight(Surface at) {
    return 0.75 * gold(at) + plastic(vec3(0.0), at.point, at.normal, at.open.x, at.open.y, 1.5);
}
