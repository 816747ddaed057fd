#include <fmt/core.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/base/maths.hpp>
#include <wend/import/read_brain.hpp>
#include <wend/nav/draw_navgraph.hpp>
#include <wend/nav/draw_navmesh.hpp>
#include <wend/nav/flow_field.hpp>
#include <wend/sense/hearing.hpp>
#include <wend/sense/senses.hpp>
#include <wend/sense/vista.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/draw_level.hpp>

#include "json_line.hpp"
#include "path_search.hpp"
#include "scene_arguments.hpp"
#include "source_arguments.hpp"
#include "svg/brain_page.hpp"
#include "svg/page.hpp"
#include "words.hpp"

namespace wend::cli {
namespace render_verb {
namespace {

using svg::Layer;
using svg::Layers;

struct Arguments {
    std::string file;
    std::optional<std::string> output;
    source::ReadOptions source;
    Layers layers;
    Layers hidden;
    SceneArguments scene;
    std::optional<Place> from;
    std::optional<Place> to;
    PathArguments path{.method = Method::astar};  // the index would explore nothing
    std::optional<Place> sound;
    std::optional<Place> sight;
    std::optional<std::string> observer;
    double facing = 0;
    std::vector<Place> flow;
    std::optional<double> range;
    bool json = false;
};

Layers read_layers(std::string_view text) {
    std::vector<std::string_view> names{svg::layer_names.begin(), svg::layer_names.end()};
    names.emplace_back("all");
    const std::size_t comma = text.find(',');
    const std::size_t named = read_choice(text.substr(0, comma), names);
    const Layers first = names[named] == "all" ? Layers{}.set() : Layers{}.set(named);
    return comma == std::string_view::npos ? first : first | read_layers(text.substr(comma + 1));
}

Arguments parse(const Call& call) {
    Arguments arguments;
    std::vector<Layers> shown{
        read_layers("walls,areas,links,markers,routes,lights,switches,triggers,findings,chokepoints,labels,explored")};
    std::vector<Layers> hidden;
    Options options;
    options.file("FILE", "A level, as a source or baked; or the source of a brain", arguments.file);
    options.value({"-o,--output", "FILE", "Where to write; by default, beside the level, as NAME.svg"},
                  arguments.output, read_text);
    options.values({"--show", "LAYER,...", "Add layers: graph, mesh, sound-mesh, partitions, lit, or all"}, shown,
                   read_layers);
    options.values(
        {"--hide", "LAYER,...",
         "Drop layers: walls, areas, links, markers, routes, lights, switches, triggers, findings, chokepoints, "
         "labels, explored, and a platformer's graph"},
        hidden, read_layers);
    options.value({"--sound", "X,Y[,FLOOR]", "Shade where a sound made here is heard"}, arguments.sound, read_place);
    options.value({"--sight", "X,Y[,FLOOR]", "Shade what can be seen from here"}, arguments.sight, read_place);
    options.value({"--observer", "NAME", "Keep to that observer's views"}, arguments.observer, read_text);
    options.value({"--facing", "DEGREES", "The way that it faces, from +x toward +y"}, arguments.facing, read_number);
    options.value({"--range", "R", "How far the sound or the sight carries; by default, without limit"},
                  arguments.range, read_non_negative);
    options.values({"--flow", "X,Y[,FLOOR]", "Draw the flow field to here; repeat it for several goals"},
                   arguments.flow, read_place);
    options.value({"--from", "X,Y[,FLOOR]", "Draw a path from here, over the edges that its search explored"},
                  arguments.from, read_place);
    options.value({"--to", "X,Y[,FLOOR]", "Where the path leads"}, arguments.to, read_place);
    add_source_options(options, arguments.source);
    arguments.path.add_to(options);
    arguments.scene.add_doors(options);
    arguments.scene.add_links(options);
    arguments.scene.add_blockers(options);
    options.flag("--json", "Report in one line of JSON", arguments.json);
    options.parse(call);

    const int goals = (arguments.to ? 1 : 0) + (arguments.path.nearest ? 1 : 0);
    if (goals != (arguments.from ? 1 : 0)) throw BadUsage{"a path needs --from, and either --to or --nearest"};
    if (arguments.range && !arguments.sound && (!arguments.sight || arguments.observer))
        throw BadUsage{"--range needs --sound=X,Y, or --sight=X,Y with no --observer"};
    if (arguments.observer && !arguments.sight) throw BadUsage{"--observer needs --sight=X,Y"};
    for (const Layers layers : shown) arguments.layers |= layers;
    for (const Layers layers : hidden) arguments.hidden |= layers;
    arguments.layers &= ~arguments.hidden;
    return arguments;
}

/// A level whose own checks fail is drawn all the same, to show where.
LevelFile load(const Arguments& arguments, std::vector<bake::Mark>& marks) {
    const bool needs_index = svg::has(arguments.layers, Layer::graph) || arguments.path.method == Method::fastest;
    source::Diagnostics diagnostics{arguments.file};
    const bake::Settings settings{.quick = !needs_index,
                                  .on_finding = [&](const bake::Mark& mark) { marks.push_back(mark); },
                                  .despite_failed_checks = true};
    std::optional<LevelFile> file = load_or_bake(arguments.file, settings, diagnostics, arguments.source);
    report(diagnostics);
    if (!file) throw Stop{Exit::bad_input};
    return std::move(*file);
}

void draw_layers(const Scene& scene, AgentId agent, Layers layers, svg::Page& page) {
    Vista vista{scene};
    for (svg::Panel& panel : page.panels()) {
        draw_level(scene, panel.floor(), panel);
        if (svg::has(layers, Layer::lit)) draw_lit(scene, panel.floor(), vista, panel);
        if (svg::has(layers, Layer::graph)) draw_navgraph(scene.level(), agent, panel.floor(), panel);
        if (svg::has(layers, Layer::mesh)) draw_navmesh(scene, agent, panel.floor(), panel);
        if (svg::has(layers, Layer::sound_mesh)) draw_sound_mesh(scene.level(), panel.floor(), panel);
        if (svg::has(layers, Layer::partitions)) draw_partitions(scene.level(), panel.floor(), panel);
    }
}

void draw_marks(const Level& level, std::span<const bake::Mark> marks, svg::Page& page) {
    for (const auto& [code, at, across] : marks) {
        svg::Panel& panel = page.panels()[at.floor.index];
        if (across) {
            const Vec2 middle = at.point();
            const Vec2 through = perpendicular(*across) * 0.6;  // a line would hide any door that is there
            panel.polygon(std::array{middle + *across, middle + through, middle - *across, middle - through},
                          Ink::chokepoint);
        } else {
            const Vec2 shown = level[at.floor].bounds.nearest(at.point());  // it may be a finding for being outside
            panel.dot(shown, Ink::finding);
            panel.label(shown, code, Ink::finding);
        }
    }
}

/// Returns its caption, as do the next three.
std::string draw_search(const Level& level, PathSearch& search, const Query& query, svg::Page& page) {
    search.run(query);
    for (svg::Panel& panel : page.panels()) {
        search.finder().draw_explored(panel.floor(), panel);
        draw_path(search.path(), panel.floor(), panel);
    }
    return fmt::format("path from {} {}; {} expanded", position_text(level, query.from),
                       path_text(level, search.path()), count_text(search.finder().expanded(), "node"));
}

std::string draw_sound(const Scene& scene, const Position& source, double range, svg::Page& page) {
    Hearing hearing{scene};
    hearing.spread(source, range);
    for (svg::Panel& panel : page.panels()) hearing.draw_reach(panel.floor(), panel);
    page.panels()[source.floor.index].dot(source.point(), Ink::sound_source);
    return fmt::format("sound at {}{}{}", position_text(scene.level(), source),
                       range == infinity ? "" : " with range " + number_text(range),
                       is_in_open_space(scene, source) ? "" : ", which is not in open space");
}

std::string draw_flow(const Scene& scene, AgentId agent, const Filter& filter, std::span<const Target> goals,
                      svg::Page& page) {
    FlowField field{scene, agent};
    field.set_goals(goals, filter);
    field.update();
    for (svg::Panel& panel : page.panels()) field.draw(panel.floor(), panel);
    std::string caption = "flow to";
    for (const Target& goal : goals) {
        caption += fmt::format("{} {}{}", &goal == goals.data() ? "" : " or", position_text(scene.level(), goal.at),
                               field.at(goal.at).cost == 0 ? "" : " (blocked)");
    }
    return caption;
}

std::string draw_sight(const LevelFile& file, const Scene& scene, const Position& eye, const Arguments& arguments,
                       svg::Page& page) {
    svg::Panel& panel = page.panels()[eye.floor.index];
    if (arguments.observer) {
        Senses senses{scene};
        senses.draw_view(senses.add({eye, direction_at(arguments.facing * pi / 180),
                                     file.require(file.level.observer(*arguments.observer))}),
                         panel);
    } else {
        Vista vista{scene};
        vista.look(eye, arguments.range.value_or(infinity));
        vista.draw(Ink::view, panel);
    }
    panel.dot(eye.point(), Ink::agent);
    return fmt::format("sight from {}{}", position_text(file.level, eye),
                       is_in_open_space(scene, eye) ? "" : ", which is not in open space");
}

Exit deliver(const Arguments& arguments, const std::string& output, std::string_view picture,
             const std::vector<std::string>& captions) {
    save_text(output, picture);
    if (arguments.json) {
        JsonLine json;
        json.key("output").value(output);
        json.key("bytes").value(picture.size());
        json.key("captions").list(captions, [&](const std::string& caption) { json.value(caption); });
        json.print();
    } else {
        print(fmt::format("drew {} to {}, {}\n", printable(arguments.file), printable(output),
                          bytes_text(picture.size())));
        for (const std::string& caption : captions) print("  " + caption + '\n');
    }
    return Exit::answered;
}

/// One with mistakes in it is drawn all the same, as a level is whose checks fail.
Exit render_brain(const Arguments& arguments, const std::string& output) {
    source::Diagnostics diagnostics{arguments.file};
    const std::optional<source::Brain> brain = source::read_source(arguments.file, arguments.source, diagnostics).brain;
    if (brain) bake::bake(*brain, diagnostics);
    if (!brain && !diagnostics.failed()) diagnostics.error(0, "there is no tree here to draw");
    const std::optional<std::string> picture = brain ? svg::draw_brain(*brain) : std::nullopt;
    if (brain && !picture) diagnostics.error(0, "the tree is nested too deeply to draw; move some of it to a subtree");
    report(diagnostics);
    if (picture) deliver(arguments, output, *picture, {});
    return diagnostics.failed() ? Exit::bad_input : Exit::answered;
}

Exit run(const Call& call) {
    const Arguments arguments = parse(call);
    const std::string output = output_path(arguments.file, arguments.output, ".svg");
    if (source::is_brain_file(arguments.file)) return render_brain(arguments, output);
    std::vector<bake::Mark> marks;
    const LevelFile file = load(arguments, marks);
    const Scene scene = arguments.scene.make_scene(file);
    PathSearch search{file, scene, arguments.path};

    Layers layers = arguments.layers;
    if (file.level[search.agent()].is_platformer) layers |= read_layers("graph") & ~arguments.hidden;
    svg::Page page{file.level, layers};
    std::vector<std::string> captions;
    draw_marks(file.level, marks, page);  // first, so that their labels find room
    draw_layers(scene, search.agent(), layers, page);
    if (arguments.from) {
        const Query query{file.locate(*arguments.from), file.locate(arguments.to.value_or(Place{}))};
        captions.push_back(draw_search(file.level, search, query, page));
    }
    if (!arguments.flow.empty()) {
        std::vector<Target> goals;
        goals.reserve(arguments.flow.size());
        for (const Place& place : arguments.flow) goals.push_back({file.locate(place)});
        captions.push_back(draw_flow(scene, search.agent(), search.filter(), goals, page));
    }
    if (arguments.sight) captions.push_back(draw_sight(file, scene, file.locate(*arguments.sight), arguments, page));
    if (arguments.sound) {
        captions.push_back(draw_sound(scene, file.locate(*arguments.sound), arguments.range.value_or(infinity), page));
    }
    return deliver(arguments, output, page.write(captions), captions);
}

}  // namespace
}  // namespace render_verb

const Verb verbs::render{"render", "Draw a brain as SVG; or a level, with its bake, a path, a sound or a view",
                         "wend render manor.wend -o manor.svg --show mesh --from=24,31 --to=44,4", render_verb::run};

}  // namespace wend::cli
