#include "checks_json.hpp"

#include "json_forms.hpp"

namespace wend::source {
namespace {

Check read_check(Fields& fields) {
    Check check{.name = fields.text("name"),
                .from = read_spot(fields, "from", fields.require("from", R"("start")")),
                .press = fields.names("press", "switch"),
                .open = fields.names("open", "door"),
                .close = fields.names("close", "door"),
                .agent = fields.text("agent"),
                .keys = fields.names("keys", "key"),
                .range = fields.number("range"),
                .line = fields.line()};
    int made = 0;
    std::string choices;
    for (const auto& [key, relation, expected] : claims) {
        choices += (choices.empty() ? "" : ", ") + quote(key);
        const JsonValue* value = fields.find(key);
        if (!value) continue;
        ++made;
        check.relation = relation;
        check.expected = expected;
        check.to = read_spot(fields, key, value);
    }
    if (made != 1) fields.error(check.line, "it must say one thing; give it just one of " + choices);
    return check;
}

Acceptance read_acceptance(Fields& fields) {
    fields.require("code", R"("marker-in-wall")");
    fields.text("why");  // for whoever reads the file
    Acceptance entry{.code = fields.text("code"),
                     .name = fields.text("name"),
                     .agent = fields.text("agent"),
                     .optional = fields.flag("optional").value_or(false),
                     .line = fields.line()};
    if (const JsonValue* at = fields.find("at")) {
        entry.at = to_place(*at);
        if (!entry.at) fields.reject(*at, quote("at"), place_syntax);
    }
    return entry;
}

}  // namespace

std::vector<Check> read_checks(Fields& owner) {
    return owner.each("checks", "check", read_check);
}

std::vector<Acceptance> read_acceptances(Fields& owner) {
    return owner.each("accept", "acceptance", read_acceptance);
}

}  // namespace wend::source
