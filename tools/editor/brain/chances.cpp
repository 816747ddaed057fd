#include "chances.hpp"

#include <numeric>

#include <wend/editor/json/numbers.hpp>

namespace wend::editor {
namespace {

/// A state for each parent.
using Mix = std::vector<std::string>;

/// In the order of a table's rows. There are none if there would be too many to show.
std::vector<Mix> mixes_of(const Element& network, const Json& parents) {
    constexpr std::size_t most = 4096;
    std::vector<Mix> mixes(1);
    for (const JsonItem& name : parents.items()) {
        const Element* const parent = network.child(Piece::bayes_variable, name.value.text());
        const Json states = parent ? states_of(parent->json) : Json{};
        if (mixes.size() * states.size() > most) return {};
        std::vector<Mix> longer;
        for (const Mix& start : mixes) {
            for (const JsonItem& state : states.items()) longer.emplace_back(start).emplace_back(state.value.text());
        }
        mixes = std::move(longer);
    }
    return mixes;
}

std::string name_of_row(const Mix& mix) {
    std::string name;
    for (const std::string& state : mix) name += (name.empty() ? "" : ", ") + state;
    return name;
}

/// Empty unless it is there, with a number for each state.
std::vector<double> row_of(const Json& variable, const Mix& mix) {
    const Json& table = variable["table"];
    const Json& row = !table.is_object() ? table : table[name_of_row(mix)] ? table[name_of_row(mix)] : table["default"];
    std::vector<double> chances;
    if (row.number()) chances = {*row.number(), 1 - *row.number()};
    for (const JsonItem& chance : row.items()) {
        if (chance.value.number()) chances.push_back(*chance.value.number());
    }
    return chances.size() == states_of(variable).size() ? chances : std::vector<double>{};
}

}  // namespace

Json even_table(const Json& variable) {
    const std::size_t count = std::max<std::size_t>(states_of(variable).size(), 1);
    const Json row = Json::list(std::vector<Json>(count, tidy(1 / static_cast<double>(count))));
    return variable["parents"].size() > 0 ? Json::object({{"default", row}}) : row;
}

std::vector<std::string> row_names(const Element& variable) {
    std::vector<std::string> names;
    for (const Mix& mix : mixes_of(*variable.parent, variable.json["parents"])) names.push_back(name_of_row(mix));
    return names;
}

Json with_parents(const Element& variable, const Json& parents) {
    const Json& old_parents = variable.json["parents"];
    const auto shared_part = [](const Mix& mix, const Json& own, const Json& other) {
        std::map<std::string_view, std::string> part;
        for (std::size_t i = 0; i < mix.size(); ++i) {
            if (other.holds(own[i])) part[own[i].text()] = mix[i];
        }
        return part;
    };
    std::map<std::map<std::string_view, std::string>, ChanceTable> alike;
    for (const Mix& mix : mixes_of(*variable.parent, old_parents)) {
        if (std::vector<double> row = row_of(variable.json, mix); !row.empty())
            alike[shared_part(mix, old_parents, parents)].push_back(std::move(row));
    }

    const Json made = variable.json.with("parents", parents.size() > 0 ? parents : Json{});
    Json table = Json::object();
    for (const Mix& mix : mixes_of(*variable.parent, parents)) {
        const ChanceTable& rows = alike[shared_part(mix, parents, old_parents)];
        if (rows.empty()) return made.with("table", even_table(made));
        Json mean = Json::list();
        for (std::size_t state = 0; state < rows.front().size(); ++state) {
            double sum = 0;
            for (const std::vector<double>& row : rows) sum += row[state];
            mean = mean.appended(tidy(sum / static_cast<double>(rows.size())));
        }
        table = table.with(name_of_row(mix), mean);
    }
    return made.with("table", table.size() == 0 ? even_table(made) : parents.size() > 0 ? table : table[""]);
}

Edit set_chance(const BrainView& brain, const Element& variable, ChanceTable table, std::size_t row, std::size_t state,
                double chance) {
    const auto rounded = [](double number) { return tidy(std::round(number * 1e4) / 1e4); };
    std::vector<double>& own = table[row];
    chance = own.size() == 1 ? 1 : std::clamp(chance, 0.0, 1.0);
    const double others = std::accumulate(own.begin(), own.end(), -own[state]);
    for (double& one : own)
        one =
            rounded((1 - chance) *
                    (others > 1e-9 ? one / others : 1 / static_cast<double>(std::max<std::size_t>(own.size() - 1, 1))));
    own[state] = chance;

    const std::vector<std::string> names = row_names(variable);
    Json rows = Json::object();
    for (std::size_t i = 0; i < table.size() && i < names.size(); ++i) {
        Json numbers = Json::list();
        for (const double one : table[i]) numbers = numbers.appended(tidy(one));
        rows = rows.with(names[i], numbers);
    }
    return set_key(brain, variable.address, "table", variable.json["parents"].size() > 0 ? rows : rows[""]);
}

}  // namespace wend::editor
