// Four Real's board is low and open, so little of it is in shadow.

const float ROOF = 0.0;

// The distance from the board's foot.
float fromFoot(vec2 ground) {
    return length(max(abs(ground) - vec2(HALF_WIDTH, HALF_DEPTH) + 0.55, 0.0)) - 0.55;
}

vec2 lightOnTable(vec3 point) { return vec2(smoothstep(-0.2, 0.2, fromFoot(towardsKey(point, TOP))), 1.05); }

// Behind the board the table melts into the studio's wall, against which words are read.
vec3 surroundings(vec3 table, vec3 point) {
    float glow = fade(0.0, TABLE_HALF_SIZE, length(vec2(point.x, 0.6 * (point.y - point.z) - 9.0)));
    // In front it falls into shade, under the buttons.
    table *= 1.0 - 0.55 * smoothstep(HALF_DEPTH, HALF_DEPTH + 4.0, point.z);
    return mix(table, mix(sqrt(BACKDROP), vec3(0.2, 0.2, 0.56), glow), smoothstep(2.0, 9.0, -point.z));
}

vec2 lightOnBody(vec3 point) { return vec2(1.0, 0.8 + 0.4 * smoothstep(0.0, TOP, point.y)); }

vec3 holeOf(vec3 centre) { return centre; }

// The foot of a heap or a pile gets less of the sky.
vec2 lightOnChip(vec3 point, vec3 hole) { return vec2(1.0, 0.75 + 0.45 * smoothstep(FELT, FELT + 1.0, point.y)); }

vec2 inHole(vec3 point, vec3 hole) { return vec2(1.0, 0.0); }

vec3 markCorner(vec3 centre, vec2 corner, float bearing) { return centre + vec3(corner, 0.0).xzy; }

float fromToy(vec2 ground) { return 2.0 * max(fromFoot(ground), 0.0); }

// For glass: the board's foot.
float farEdges(vec3 point, vec3 view) {
    return fade(0.02, 0.1, abs(fromFoot(point.xz - view.xz * point.y / min(view.y, -0.05))));
}
