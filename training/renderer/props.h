// What stands behind and in front of the face: backdrop, hair, glasses, fingers and toys.
#pragma once

FN V3 backdrop(const Scene& s, float x, float y) {
    float pattern = noise(x * s.backdrop_grain + s.seed, y * s.backdrop_grain * 0.6f);
    return mix(s.backdrop, s.backdrop_second, ramp(0.4f, 0.6f, pattern));
}

FN V3 prop_light(const Scene& s) { return s.key_colour * 0.6f + s.fill_colour * 0.6f + s.ambient * 0.7f; }

FN float strands(const Scene& s, V3 p) {
    float across = p.x + s.fringe_slope * p.y * 2 + 5 * noise(p.x / 25, p.y / 25 + s.seed);
    return 0.55f * noise(across / 4.5f + s.seed, p.y / 60) + 0.45f * noise(across / 0.8f, p.y / 40 + s.seed);
}

FN V3 hair(const Scene& s, float strand) { return s.hair_colour * prop_light(s) * (0.3f + 2.2f * square(strand)); }

FN V3 at_depth(V3 origin, V3 ray, float z) { return origin + ray * ((z - origin.z) / ray.z); }

FN V3 with_hair(const Scene& s, V3 ray, V3 behind, float behind_z) {
    V3 side = at_depth(s.lens, ray, s.hair_z);
    if (behind_z < s.hair_z) {
        float strand = strands(s, side), beyond = fabsf(side.x) - s.hair_x[side.x > 0];
        float cover = ramp(-3, 3, beyond + 16 * (strand - 0.5f)) * ramp(48, 40, beyond);
        behind = mix(behind, hair(s, strand), cover * ramp(0, 8, s.hair_z - behind_z));
    }
    V3 front = at_depth(s.lens, ray, 27);
    float strand = strands(s, front), above = front.y - s.fringe_y - s.fringe_slope * front.x;
    return mix(behind, hair(s, strand), ramp(-4, 4, above + 40 * (strand - 0.5f)) * ramp(72, 62, fabsf(front.x)));
}

// Distance outside the edge of the nearer lens, for a point in the plane of the glasses.
FN float beyond_lens(const Scene& s, V3 p) {
    float x = fabsf(fabsf(p.x) - s.lens_centre.x) / s.lens_size[0], y = fabsf(p.y - s.lens_centre.y) / s.lens_size[1];
    float reach = powf(powf(x, s.lens_squareness) + powf(y, s.lens_squareness), 1 / s.lens_squareness);
    return (reach - 1) * mix(s.lens_size[0], s.lens_size[1], y / (x + y + 1e-6f));
}

FN float frame_cover(const Scene& s, V3 p, float blur) {
    float beyond = beyond_lens(s, p), bar = fabsf(p.y - s.lens_centre.y - 0.45f * s.lens_size[1]);
    float distance = beyond > 0 && fabsf(p.x) < 67 ? fminf(beyond, bar) : fabsf(beyond);
    return ramp(s.frame_mm + blur, s.frame_mm - blur, distance);
}

FN V3 with_glasses(const Scene& s, V3 ray, V3 behind, float behind_distance) {
    V3 frame = s.frame_colour * prop_light(s);
    float to_arm = ((s.lens.x > 0 ? 68 : -68) - s.lens.x) / ray.x;
    V3 arm = s.lens + ray * to_arm;
    if (to_arm < behind_distance + 8 && arm.z < s.lens_centre.z && arm.z > -70) {
        float off = fabsf(arm.y - s.lens_centre.y - 0.45f * s.lens_size[1]);
        behind = mix(behind, frame, ramp(0.4f, -0.4f, off - 1.3f * s.frame_mm));
    }
    V3 p = at_depth(s.lens, ray, s.lens_centre.z);
    if (length(p - s.lens) > behind_distance + 3) return behind;
    if (beyond_lens(s, p) < 0) {
        float x = p.x - copysignf(s.lens_centre.x - 2, p.x), grain = 5 + 14 * hash(s.seed, 1);
        float glare = ramp(0.62f, 0.7f + 0.3f * hash(s.seed, 2), noise(x / grain + s.seed, p.y / grain));
        behind = behind * s.lens_tint + s.glare_colour * prop_light(s) * (s.lens_glare * (glare + 0.04f));
    }
    V3 shine = prop_light(s) * (0.4f * ramp(0.75f, 0.95f, noise(p.x / 6 + s.seed, p.y / 1.5f)));
    return mix(behind, frame + shine, frame_cover(s, p, 0.35f));
}

FN V3 with_sticks(const Scene& s, float x, float y, V3 behind, V3 skin) {
    V3 along = {cosf(s.stick_angle), sinf(s.stick_angle), 0}, beside = {along.y, -along.x, 0};
    for (int i = 0; i < s.sticks; i++) {
        V3 tip = V3{s.stick_tip[0], s.stick_tip[1], 0} + (beside * (2.1f * i) + along * (2 * hash(s.seed, i))) * s.stick_radius;
        float off = flat_distance({x, y, 0}, tip, tip + along) / s.stick_radius;
        float pattern = 0.4f + 1.2f * noise(x * s.backdrop_grain * 2, y * s.backdrop_grain * 2 + s.seed);
        V3 albedo = s.stick_is_skin ? skin : s.stick_colour * pattern;
        behind = behind * (1 - 0.4f * ramp(1.7f, 1, off));
        behind = mix(behind, albedo * prop_light(s) * (0.35f + 0.7f * sqrtf(clamp(1 - off * off))), ramp(1.04f, 0.96f, off));
    }
    return behind;
}
