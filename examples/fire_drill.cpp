// A crowd: guests stroll about a level until the alarm, and then all leave by one flow field.
//
// usage: fire_drill LEVEL.wend, where the level has a marker named "entrance"

#include <cstdio>
#include <vector>

#include <wend/wend.hpp>

int main(int count, char** words) {
    const auto level = wend::Level::load(count == 2 ? words[1] : "manor.wend");
    const auto entrance = level ? level->marker("entrance") : level.error();
    if (!entrance) {
        std::fprintf(stderr, "%s\n", entrance.error().message.c_str());
        return 1;
    }
    const wend::Position way_out = (*level)[*entrance].at;

    wend::Scene scene{*level};
    wend::MeshQueries mesh{scene};
    wend::Rng rng;
    wend::Crowd crowd{scene};
    const auto stroll = [&](wend::AgentHandle guest) { crowd.go_to(guest, mesh.random_point(way_out, rng).at); };
    std::vector<wend::AgentHandle> guests(150);
    for (wend::AgentHandle& guest : guests) {
        guest = crowd.add({.position = mesh.random_point(way_out, rng).at});
        stroll(guest);
    }

    constexpr int frames_a_second = 30;
    for (int frame = 0; frame < 20 * frames_a_second; ++frame) {
        for (const wend::CrowdEvent& event : crowd.step(1.0 / frames_a_second)) {
            if (event.kind == wend::CrowdEventKind::arrived) stroll(event.agent);
        }
    }

    std::printf("The alarm rings for %zu guests.\n", crowd.size());
    const wend::FieldHandle escape = crowd.add_field();
    crowd.field(escape)->set_goal(way_out);
    for (const wend::AgentHandle guest : guests) crowd.follow(guest, escape, 1);

    for (int frame = 1; crowd.size() > 0 && frame <= 300 * frames_a_second; ++frame) {
        for (const wend::CrowdEvent& event : crowd.step(1.0 / frames_a_second)) {
            if (event.kind == wend::CrowdEventKind::arrived) crowd.remove(event.agent);
        }
        if (frame % (10 * frames_a_second) == 0 || crowd.size() == 0)
            std::printf("After %d s, %zu are inside.\n", frame / frames_a_second, crowd.size());
    }
}
