// The look of skin and eyes. Points are in the head's frame, in mm; colours are in linear light.
#pragma once

struct Spot {
    V3 point, normal, ray;
    float lit;  // how much of the key light arrives
};

FN V3 diffuse(const Scene& s, V3 normal, float lit, float open_to_sky) {
    float key = clamp((dot(normal, s.key) + 0.15f) / 1.15f), fill = clamp((dot(normal, s.fill) + 0.3f) / 1.3f);
    float sky = (0.65f + 0.35f * dot(normal, s.sky)) * open_to_sky;
    return s.key_colour * (key * lit) + s.fill_colour * fill + s.ambient * sky;
}

FN float socket_openness(const Scene& s, V3 p) {
    float across = (fabsf(p.x) - 27) / 21, up = (p.y - 3) / 14;
    return 1 - s.socket_shade * expf(-square(square(across) + square(up)));
}

FN V3 shade_skin(const Scene& s, const Spot& at, V3 photo, V3 tone, float from_margin) {
    V3 p = at.point;
    int eye = p.x > 0;
    float upper = ramp(-0.6f, 0.6f, p.y - mix(s.margins[eye][0].y, s.margins[eye][OUTER].y, (fabsf(p.x) - 17) / 26));
    float drop = clamp(s.lid_drop[eye]);
    V3 detail = photo * V3{1 / tone.x, 1 / tone.y, 1 / tone.z};
    // A lowered lid unfolds plain skin, where the portrait has lashes and a crease.
    float unfolded = drop * 0.8f * ramp(0.5f, 2, from_margin) * ramp(9, 4, from_margin);
    detail = power(detail, mix(1.f, s.skin_contrast, ramp(1, 4, from_margin)) * (1 - unfolded));
    float blotch = noise(p.x / 9 + s.seed, p.y / 9) + 0.6f * noise(p.x / 1.5f, p.y / 1.5f + s.seed) - 0.8f;
    float crease = ramp(0.55f, 0.9f, noise(from_margin / 1.1f + s.seed, p.x / 14 + p.y / 20));
    V3 albedo = tone * s.skin_tint * detail * (1 + s.blotches * blotch);
    albedo = albedo * (1 - 0.6f * s.wrinkles * crease * ramp(26, 8, from_margin));

    float outwards = ramp(15, 38, fabsf(p.x));
    float shadowed = s.eye_shadow * ramp(mix(3.5f, 10.f, upper), 1, from_margin) * (0.4f + 0.6f * outwards);
    albedo = albedo * mix(grey(1), s.eye_shadow_colour, shadowed);
    float liner = mix(s.liner_lower, s.liner_upper, fmaxf(upper, ramp(0.5f, 0.9f, drop))) * (0.3f + 0.8f * outwards);
    albedo = mix(albedo, grey(0.012f), ramp(liner * 1.4f, liner * 0.4f, fabsf(from_margin)) * clamp(liner * 1.6f, 0, 0.95f));

    float gloss = powf(clamp(dot(at.normal, unit(s.key - at.ray))), s.skin_gloss) * ramp(0.5f, 3, from_margin);
    float shine = s.skin_shine * gloss * at.lit * (1 + blotch) * clamp(detail.y);
    return albedo * diffuse(s, at.normal, at.lit, socket_openness(s, p)) + s.key_colour * shine;
}

struct EyeHit {
    float distance;
    V3 normal;
    bool on_cornea;
};

// The eyeball is two spheres that meet at the rim of the iris.
FN EyeHit hit_eye(const Scene& s, int eye, V3 ray) {
    float ball = 12.3f * s.eye_scale, cornea = 1.33f * s.iris_radius;
    float offset = sqrtf(square(ball) - square(s.iris_radius)) - sqrtf(square(cornea) - square(s.iris_radius));
    V3 centre = s.eye_centres[eye], dome = centre + s.eye_axes[eye] * offset;
    float to_ball = hit_sphere(s.lens, ray, centre, ball), to_dome = hit_sphere(s.lens, ray, dome, cornea);
    float distance = fminf(to_ball, to_dome);
    return {distance, unit(s.lens + ray * distance - (to_dome < to_ball ? dome : centre)), to_dome < to_ball};
}

// The iris lies flat behind the cornea, which bends the ray.
FN V3 iris_albedo(const Scene& s, int eye, const Spot& at) {
    V3 axis = s.eye_axes[eye];
    float eta = 1 / 1.376f, facing = -dot(at.ray, at.normal);
    V3 bent = at.ray * eta + at.normal * (eta * facing - sqrtf(1 - eta * eta * (1 - facing * facing)));
    V3 middle = s.eye_centres[eye] + axis * (sqrtf(square(12.3f * s.eye_scale) - square(s.iris_radius)) - 0.5f);
    V3 on_iris = at.point + bent * (dot(middle - at.point, axis) / fminf(dot(bent, axis), -0.1f)) - middle;
    on_iris.x += eye ? 0.15f : -0.15f;  // the pupil sits a little towards the nose
    float radius = length(on_iris) / (0.93f * s.iris_radius);
    V3 spoke = unit(on_iris);
    float fibres = noise(spoke.x * 7 + s.seed + radius, spoke.y * 7 + radius * 2);
    V3 albedo = s.iris_colour * mix(s.iris_centre_colour, grey(1), ramp(0.45f, 0.75f, radius)) * (0.65f + 0.7f * fibres);
    // The cornea gathers light onto the side away from the lamp.
    albedo = albedo * (1 - 0.6f * dot(spoke, s.key) * at.lit) * (1 - s.limbus_dark * ramp(0.72f, 0.98f, radius));
    return mix(grey(0.004f), albedo, ramp(s.pupil - 0.05f, s.pupil + 0.05f, radius));
}

FN V3 reflections(const Scene& s, const Spot& at, bool on_cornea) {
    V3 mirror = at.ray - at.normal * (2 * dot(at.ray, at.normal));
    float key = ramp(1.3f, 0.6f, length(mirror - s.key) / s.glint_size[0]) * s.glint_power[0] * at.lit;
    float fill = ramp(1.3f, 0.6f, length(mirror - s.fill) / s.glint_size[1]) * s.glint_power[1];
    float room = ramp(0.45f, 0.8f, noise(mirror.x * 2.2f + s.seed, mirror.y * 2.2f)) * ramp(0.8f, 0.4f, mirror.y);
    return (s.key_colour * key + s.fill_colour * fill + s.ambient * (room * s.reflections)) * (on_cornea ? 1 : 0.35f);
}

FN V3 shade_eye(const Scene& s, int eye, const Spot& at, bool on_cornea, V3 tone) {
    const V3* margin = s.margins[eye];
    float from_upper = INFINITY, from_lower = INFINITY;
    for (int i = 0; i < COLUMNS; i++) {
        float& nearest = i < OUTER ? from_upper : from_lower;
        nearest = fminf(nearest, flat_distance(at.point, margin[i], margin[(i + 1) % COLUMNS]));
    }
    V3 skin = tone * s.skin_tint, p = at.point, from_centre = p - s.eye_centres[eye];
    float from_inner = fabsf(p.x - margin[0].x), from_outer = fabsf(p.x - margin[OUTER].x);

    // Whites are far less dark in dark faces than the skin is, but not as bright as in pale ones.
    V3 albedo = s.sclera_colour * (0.72f * powf(skin.y, 0.55f));
    float veins = noise(p.x / 2 + s.seed, p.y * 1.2f) * ramp(8, 1, fminf(from_inner, from_outer));
    albedo = albedo * mix(grey(1), V3{0.95f, 0.62f, 0.6f}, veins);
    albedo = albedo * (1 - s.corner_shade * fmaxf(ramp(7, 0, from_outer), 0.7f * ramp(9, 2, from_inner)));
    float radius = length(cross(unit(from_centre), s.eye_axes[eye])) * length(from_centre);
    float iris = ramp(s.limbus_soft, -s.limbus_soft, radius - s.iris_radius);
    if (iris > 0) {
        V3 colour = on_cornea ? iris_albedo(s, eye, at) : s.iris_colour * (1 - s.limbus_dark);
        albedo = mix(albedo, colour * clamp(skin.y / 0.3f, 0.3f), iris);  // dark skin seldom has pale irises
    }

    V3 flesh = skin * s.waterline_colour;
    float caruncle = ramp(s.caruncle + 1, s.caruncle - 1, from_inner);
    float waterline = ramp(s.waterline_mm + 0.25f, s.waterline_mm - 0.25f, from_lower);
    albedo = mix(albedo, flesh * V3{0.85f, 0.65f, 0.65f}, caruncle);
    albedo = mix(albedo, flesh * (1 - clamp(s.liner_lower - 0.7f)), waterline);

    float under_lid = 1 - s.lid_shade * expf(-from_upper / s.lid_shade_mm);
    V3 soft_normal = unit(unit(from_centre) + V3{0, 0, 0.7f});  // light spreads inside the white
    V3 light = diffuse(s, soft_normal, at.lit, socket_openness(s, p));
    float tears = ramp(0.8f, 0.95f, noise(p.x * 0.8f + s.seed, p.y)) * fmaxf(caruncle, ramp(0.5f, 0, fabsf(from_lower - s.waterline_mm)));
    V3 wet = reflections(s, at, on_cornea) * (ramp(0, 1.2f, from_upper) * (1 - waterline));
    return albedo * light * under_lid + wet + light * (tears * 0.12f * fminf(s.glint_power[0], 3));
}
