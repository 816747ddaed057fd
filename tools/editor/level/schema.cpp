#include "schema.hpp"

#include <algorithm>

namespace wend::editor {
namespace tables {
namespace {

using enum FieldType;

constexpr Field in_units(std::string_view key, double units, std::string_view hint) {
    return {key, number, hint, {}, units};
}

constexpr Field naming(std::string_view key, FieldType type, Sort sort, std::string_view hint,
                       std::string_view usual = "none", std::string_view built_in = {}) {
    return {key, type, hint, usual, 0, sort, Pool::none, built_in};
}

constexpr Field pooled(std::string_view key, FieldType type, Pool pool, std::string_view hint,
                       std::string_view known = {}) {
    return {key, type, hint, "none", 0, Sort::none, pool, known};
}

constexpr Field one_of(std::string_view key, std::string_view options, std::string_view hint) {
    return {key, choice, hint, options.substr(0, options.find('|')), 0, Sort::none, Pool::none, options};
}

constexpr Field sideways(Field field) {
    field.view = Field::View::side;
    return field;
}

constexpr Field kind_like(std::string_view known) {
    return pooled("kind", word, Pool::alike, "A word that groups things, for the game and for brains", known);
}

constexpr std::string_view usual_interests =
    "broken|missing|suspect|smoke|corpse|quiet_noise|loud_noise|box|spike_mine|flare|terror";

constexpr Field own_name{"name", text, "What the game, and other things here, call it"};
constexpr Field polygon{"polygon", shape, "Its corners"};
constexpr Field line{"line", shape, "Its points"};
constexpr Field at{"at", point, "Where it is"};
constexpr Field extras{"properties", properties, "Anything else, passed on to the game"};
constexpr Field material =
    naming("material", name, Sort::material, "What it is made of. \"low\" stops only movement", "plain wall", "low");
constexpr Field blocks_sight{"blocks_sight", flag, "Whether it stops sight", "true"};
constexpr Field sound_loss{"sound_loss", number, "The distance added to a sound that passes", "no sound passes"};
constexpr Field needs = pooled("needs", words, Pool::tags, "It is only for those who have all of these tags");

// clang-format off
constexpr Field level_fields[]{
    one_of("view", "top|side", "In a side view, gravity pulls down and the bake works out every jump"),
    {"spacing", size, "Between the navgraph's nodes. Every default length is a multiple of it", "1"},
    {"origin", point, "Shifts the navgraph's lattice"},
    {"brains", files, "The brains that are baked into the level, for spawns to name"},
    pooled("tags", words, Pool::tags, "Any tags that only the game gives"),
    extras};
constexpr Field floor_fields[]{
    own_name,
    {"ambient", number, "The light that is everywhere", "0 with lights, or 1"},
    extras};
constexpr Field picture_fields[]{
    {"file", file, "A PNG, JPEG, BMP, TGA or GIF. Only the editor shows it"},
    {"at", point, "Its top left corner"},
    {"width", number, "In the level's units", "its pixels"},
    {"opacity", number, "From 0 to 1", "0.5"}};
constexpr Field wall_fields[]{own_name, polygon, line, material, blocks_sight, sound_loss};
constexpr Field tiles_fields[]{
    {"origin", point, "The first tile's top left corner"},
    {"size", size, "Of one tile", "the spacing"},
    material, blocks_sight, sound_loss,
    {"rows", rows, "Paint them with the tile brush"}};
constexpr Field platform_fields[]{own_name, line, {"drop", flag, "Whether anyone can drop through it", "true"}};
constexpr Field ladder_fields[]{own_name, line};
constexpr Field door_fields[]{
    own_name, kind_like(""), polygon, line,
    {"open", flag, "How it starts. One with a key starts closed", "true"},
    pooled("key", word, Pool::keys, "Whoever holds this can open it"),
    material, blocks_sight, sound_loss, extras};
constexpr Field area_fields[]{
    own_name, kind_like("water|mud|grass|gravel|sand|carpet|road"), polygon,
    {"cost", number, "Multiplies the length walked in it. Where areas overlap, the last listed wins", "1"},
    extras};
constexpr Field link_fields[]{
    own_name, kind_like("stairs|ladder|teleporter"),
    {"from", place, "Its start"},
    {"to", place, "Its end"},
    in_units("cost", 1, "What taking it adds to a path. In a side view, seconds"),
    {"one_way", flag, "Whether it leads only from its start", "false"},
    {"on", flag, "How it starts", "true"},
    sound_loss, extras};
constexpr Field waypoint_fields[]{
    own_name, at,
    naming("to", names, Sort::waypoint, "Waypoints to join, however far off")};
constexpr Field marker_fields[]{
    own_name, kind_like("seed|spawn|chest|lure"), at,
    naming("interest", name, Sort::interest, "It draws attention as this does", "none", usual_interests),
    extras};
constexpr Field light_fields[]{
    own_name, at,
    in_units("range", 8, "Where it has faded to nothing"),
    {"brightness", number, "At its middle", "1"},
    {"on", flag, "How it starts", "true"},
    extras};
constexpr Field lever_fields[]{
    own_name, at,
    naming("doors", names, Sort::door, "A press opens or closes these"),
    naming("links", names, Sort::link, "A press turns these on or off"),
    naming("lights", names, Sort::light, "A press turns these on or off"),
    extras};
constexpr Field trigger_fields[]{
    own_name, kind_like("exit|loot|health|shotgun|rifle"), polygon, at,
    in_units("radius", 0.5, "Of its disc"),
    needs,
    {"pickup", flag, "Whether the first to come takes it", "false"},
    {"respawn", number, "Seconds until a pickup is back", "never"},
    {"lifetime", number, "In seconds", "for ever"},
    naming("press", names, Sort::lever, "Switches that it presses when someone comes"),
    {"hold", flag, "It presses them again when the last one leaves, as a pressure plate does", "false"},
    extras};
constexpr Field route_fields[]{
    own_name, kind_like("patrol"),
    {"points", shape, "Its stops"},
    {"loop", flag, "Whether it goes on from its last stop to its first", "false"},
    extras};
constexpr Field spawn_fields[]{
    own_name, kind_like("player|monster|horde|flock"),
    naming("at", spot, Sort::marker, "A place, or a marker"),
    {"facing", number, "In degrees, clockwise from the right", "0"},
    naming("agent", name, Sort::agent, "Its size, its navmesh and its keys", "the first"),
    naming("observer", name, Sort::observer, "Its senses", "no senses"),
    {"team", number, "Observers watch those of other teams", "0"},
    pooled("brain", word, Pool::brains, "One of the level's brains, or one that the game binds"),
    naming("route", name, Sort::route, "What it patrols"),
    pooled("tags", words, Pool::tags, "What interests and triggers know it by"),
    {"count", number, "How many there are", "1"},
    {"spread", number, "Each is put at random within this distance", "0"},
    one_of("body", "direct|vehicle|none", "A vehicle drives in arcs. With none it stays put, as a camera does"),
    in_units("speed", 3.5, "In each second"),
    {"acceleration", number, "In each second", "at once"},
    {"turn_rate", number, "Of a vehicle, in degrees a second", "180"},
    {"yields", flag, "Whether it makes way for others", "true"},
    {"blackboard", properties, "What keys of its brain start as"},
    extras};
constexpr Field agent_fields[]{
    own_name,
    in_units("radius", 0.4, "How far it keeps from walls"),
    pooled("keys", words, Pool::keys, "Those that it always holds"),
    sideways({"flies", flag, "It is a disc, on the navmesh of the open air", "false"}),
    sideways({"width", number, "Of its box", "twice the radius"}),
    sideways({"height", number, "Of its box", "9/8 of the width"}),
    sideways(in_units("run_speed", 6, "In each second")),
    sideways(in_units("gravity", 40, "The speed that it gains in each second of a fall")),
    sideways(in_units("jump_speed", 17, "The fastest that it can leave the ground")),
    sideways({"jump_height", number, "In place of a jump speed", "as its speed gives"}),
    sideways({"least_jump_speed", number, "Make it the jump speed, for a jump of one height", "0"}),
    sideways({"max_slope", number, "In degrees", "50"}),
    sideways({"step_height", number, "It walks up steps this high", "a third of its box"}),
    sideways({"air_control", number, "The share of its run speed that it can steer by in the air", "1"}),
    sideways({"safe_fall", number, "From the top of an arc to its end", "no limit"}),
    sideways({"climbs", flag, "Whether it uses ladders", "true"}),
    sideways({"climb_speed", number, "In each second", "half the run speed"}),
    sideways({"landing_time", number, "Seconds that it stands after each landing", "0.15"}),
    sideways({"tick_rate", number, "The fewest steps a second that the game's physics takes", "30"}),
    extras};
constexpr Field observer_fields[]{
    own_name,
    naming("agent", name, Sort::agent, "Whose paths say who is nearest", "its namesake"),
    pooled("tags", words, Pool::tags, "What interests and triggers know it by"),
    {"hearing", number, "Multiplies the range of each sound; 0 is deaf", "1"},
    {"night_vision", flag, "Whether it sees in the dark", "false"},
    {"least_light", number, "What is no brighter than this is dark", "0.1"},
    in_units("target_range", 5, "One that it sees this near is a target at once"),
    {"target_seconds", number, "One that is further off is a target after this long", "1.5"},
    {"memory", number, "Seconds that it remembers one whom it no longer senses", "10"},
    {"keeps", number, "How many displaced interests it can return to", "0"},
    {"rank", number, "The highest leads", "0"},
    {"takes_roles", flag, "A camera takes none", "true"},
    {"watches_friends", flag, "It remembers its own team too, as for missing a partner", "false"},
    naming("glimpse", name, Sort::interest, "What a glimpse raises", "suspect", usual_interests),
    {"views", views, "Where it can see"}};
constexpr Field view_fields[]{
    one_of("shape", "cone|ray|circle|box|trapezoid", "Its shape"),
    {"range", number, "Or a circle's radius", "12 units; a circle's, 2"},
    {"angle", number, "Of a cone, from side to side, in degrees", "110"},
    {"width", number, "Of a ray, a box or a trapezoid", "2 units; a ray's, 0.1"},
    {"far_width", number, "Of a trapezoid", "width plus range"},
    {"offset", point, "From the eye, with +x the way that it faces"},
    {"turn", number, "In degrees", "0"},
    {"night_vision", flag, "For this view alone, as with a torch", "false"}};
constexpr Field interest_fields[]{
    pooled("name", word, Pool::none, "With the name of a usual interest, it changes only what is given here", usual_interests),
    one_of("sense", "sight|sound|none", "How it is noticed"),
    in_units("range", 12, "How far off it is noticed"),
    {"priority", number, "It displaces any that is no higher", "4"},
    {"lifetime", number, "Of a source, in seconds", "a sound, once"},
    {"attention", number, "Seconds that it is held", "20"},
    needs,
    {"needs_light", flag, "For sight", "true"},
    {"through_smoke", flag, "For sight", "false"},
    {"through_walls", flag, "A sound goes in a straight line", "false"},
    {"rediscoverable", flag, "Whether it can be noticed more than once", "false"},
    {"repeat_range", number, "A repeat this near only refreshes it", "a sound's, 4 units"},
    {"investigators", number, "With none, there are no roles", "1"},
    {"bystander_priority", number, "Its priority for those who only stand by", "0"},
    {"ignores_friends", flag, "Its maker's team does not notice it", "false"}};
constexpr Field material_fields[]{own_name, blocks_sight, sound_loss, extras};
constexpr Field check_fields[]{
    own_name,
    naming("from", spot, Sort::marker, "A place, or every marker of a name"),
    naming("claim", claim, Sort::marker, "What must hold", "none", "can_reach|cannot_reach|heard_at|not_heard_at|can_see|cannot_see"),
    naming("press", names, Sort::lever, "These are pressed first"),
    naming("open", names, Sort::door, "Then these are opened"),
    naming("close", names, Sort::door, "And these are closed"),
    naming("agent", name, Sort::agent, "Who walks", "the first"),
    pooled("keys", words, Pool::keys, "Held besides its own"),
    {"range", number, "How far the sound carries", "no limit"}};
constexpr Field acceptance_fields[]{
    {"code", text, "Of the findings to silence"},
    {"name", text, "Only those about a thing of this name or kind", "any"},
    naming("agent", name, Sort::agent, "Only those about this agent", "any"),
    {"at", place, "Only those at this place", "anywhere"},
    {"optional", flag, "Whether it may match nothing", "false"},
    {"why", text, "For whoever reads the file"}};

using Owner = Schema::Owner;
constexpr Schema all[]{
    {},
    {Sort::level,      "level",      "Level",       Owner::none,     "",          level_fields},
    {Sort::floor,      "floor",      "Floors",      Owner::level,    "floors",    floor_fields, true},
    {Sort::outline,    "outline",    "Outline",     Owner::floor,    "outline",   {}},
    {Sort::picture,    "picture",    "Picture",     Owner::floor,    "picture",   picture_fields},
    {Sort::wall,       "wall",       "Walls",       Owner::floor,    "walls",     wall_fields},
    {Sort::tiles,      "tile grid",  "Tile grids",  Owner::floor,    "tiles",     tiles_fields},
    {Sort::platform,   "platform",   "Platforms",   Owner::floor,    "platforms", platform_fields},
    {Sort::ladder,     "ladder",     "Ladders",     Owner::floor,    "ladders",   ladder_fields},
    {Sort::door,       "door",       "Doors",       Owner::floor,    "doors",     door_fields, true},
    {Sort::area,       "area",       "Areas",       Owner::floor,    "areas",     area_fields},
    {Sort::link,       "link",       "Links",       Owner::level,    "links",     link_fields, true},
    {Sort::waypoint,   "waypoint",   "Waypoints",   Owner::floor,    "waypoints", waypoint_fields, true},
    {Sort::marker,     "marker",     "Markers",     Owner::floor,    "markers",   marker_fields},
    {Sort::light,      "light",      "Lights",      Owner::floor,    "lights",    light_fields},
    {Sort::lever,      "switch",     "Switches",    Owner::floor,    "switches",  lever_fields},
    {Sort::trigger,    "trigger",    "Triggers",    Owner::floor,    "triggers",  trigger_fields},
    {Sort::route,      "route",      "Routes",      Owner::floor,    "routes",    route_fields, true},
    {Sort::spawn,      "spawn",      "Spawns",      Owner::level,    "spawns",    spawn_fields},
    {Sort::agent,      "agent",      "Agents",      Owner::level,    "agents",    agent_fields, true},
    {Sort::observer,   "observer",   "Observers",   Owner::level,    "observers", observer_fields, true},
    {Sort::view,       "view",       "Views",       Owner::observer, "views",     view_fields},
    {Sort::interest,   "interest",   "Interests",   Owner::level,    "interests", interest_fields, true},
    {Sort::material,   "material",   "Materials",   Owner::level,    "materials", material_fields, true},
    {Sort::check,      "check",      "Checks",      Owner::level,    "checks",    check_fields},
    {Sort::acceptance, "acceptance", "Acceptances", Owner::level,    "accept",    acceptance_fields}};
// clang-format on

static_assert(std::ranges::all_of(all,
                                  [](const Schema& schema) { return &schema - all == static_cast<int>(schema.sort); }));

}  // namespace
}  // namespace tables

const Field* Schema::field(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Schema& schema_of(Sort sort) {
    return tables::all[static_cast<std::size_t>(sort)];
}

std::span<const Schema> schemas() {
    return std::span{tables::all}.subspan(1);
}

}  // namespace wend::editor
