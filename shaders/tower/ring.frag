// A turning ring with a ribbed edge. The eight lines belong to the base and stay put.
#include "lighting.glsl"
#include "finish.glsl"

centroid in vec3 vPoint;
centroid in vec3 vNormal;
in vec3 vPointAtCentre;

uniform float ring;
uniform float angle;
uniform float litLines;

out vec4 pixel;

float fromNearestLine(vec2 ground) {
    vec2 away = abs(ground);
    return min(min(away.x, away.y), abs(away.x - away.y) * 0.70711);
}

// One bit of litLines stands for each line, clockwise from the far side.
float isNearestLineLit(vec2 ground) {
    vec2 away = abs(ground);
    int inQuarter = int(away.x > 0.4142 * away.y) + int(0.4142 * away.x > away.y);
    int inHalf = ground.y < 0.0 ? inQuarter : 4 - inQuarter;
    return float((int(litLines) >> ((ground.x < 0.0 ? 8 - inHalf : inHalf) & 7)) & 1);
}

void main() {
    vec3 normal = unit(vNormal);
    float radius = length(vPoint.xz);
    float fromInner = radius - innerRadius(ring);
    float drop = ringHeight(ring) - vPoint.y;
    float onEdge = step(RING_WIDTH - 0.101, fromInner);

#ifndef QUICK
    // A slight crown lets the flat top catch the soft box.
    vec2 outward = vPoint.xz / radius;
    normal.xz += outward * (fromInner / RING_WIDTH - 0.45) * 0.16;
    float ribs = sin((angleOf(vPoint.x, -vPoint.z) - angle) * (48.0 + 32.0 * ring)) * onEdge * smoothstep(0.05, 0.11, drop);
    normal.xz += vec2(-outward.y, outward.x) * ribs * 0.3;
    normal = unit(normal);
#endif

    float fromLine = fromNearestLine(vPoint.xz);
    float soft = fwidth(fromNearestLine(vPointAtCentre.xz)) + 0.002;
    // A wall of another colour makes each ring a tier. The lines run down over the walls like ribbons.
    float onWall = onEdge * smoothstep(0.03, 0.07, drop), lane = LANE_HALF_WIDTH;
    vec2 place = turned(vPoint.xz, ring * 0.9 - angle) + 11.0 * ring;
    float foot = min(ringHeight(ring) - RIM_HEIGHT, RING_STEP);
    float crease = mix(fromInner - (ring > 0.5 ? RING_FLARE : 0.1), foot - drop, onEdge);
    float sky = (0.62 + 0.38 * smoothstep(0.0, 0.5, crease)) * max(1.0 - (1.0 - onEdge) * 2.6 * drop, 0.0);
    float seam = 0.25 + 0.75 * smoothstep(0.0, 0.04, crease);
    // A darker lip keeps the steps apart on the far side, where their walls are out of sight.
    float lip = smoothstep(RING_WIDTH - 0.1, RING_WIDTH - 0.05, fromInner) * fade(0.03, 0.09, drop);
    Surface at = Surface(
        vPoint, normal, place, vec2(pastStep(vPoint, ring), sky), ring,
        fade(-soft, soft, fromLine - lane), fade(-soft, soft, abs(fromLine - lane) - 0.014), onWall,
        abs(fromLine - lane), length(vec2(fromInner - RING_WIDTH + 0.13, drop)));
    vec3 light = surfaceLight(at) * seam * (1.0 - 0.5 * lip);
#ifdef EYELET
    float pitch = ring < 0.5 ? 2.0 * SPOKE_ANGLE : SPOKE_ANGLE;
    float fromSpoke = mod(angleOf(vPoint.x, -vPoint.z) - angle + pitch / 2.0, pitch) - pitch / 2.0;
    float fromHole = distance(radius * vec2(cos(fromSpoke), sin(fromSpoke)), vec2(innerRadius(ring) + HOLE_SETBACK, 0.0));
    light = mix(light, EYELET * (0.55 + 0.45 * at.open.x), (1.0 - at.lane) * (1.0 - onEdge) * fade(0.56, 0.58, fromHole));
#endif
    pixel = vec4(developed(light), 1.0);
#ifdef LIT_LINES
    float lit = isNearestLineLit(vPoint.xz) * fade(-soft, soft, fromLine - lane) * dimmed;
    pixel.rgb = mix(pixel.rgb, vec3(1.0 - 0.22 * onWall - 2.5 * drop * (1.0 - onEdge)), min(1.2 * lit, 1.0));
#endif
}
