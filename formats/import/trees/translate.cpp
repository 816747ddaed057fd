#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>

#include "tree_node.hpp"

/// Each tree becomes a part whose keys are its blackboard, and a `SubTree` a use of it that passes the keys that it
/// maps.
namespace wend::source::trees {
namespace {

constexpr std::size_t deepest_subtree = 128;

class TreeTranslator {
public:
    TreeTranslator(const Forest& forest, Diagnostics& diagnostics) : forest_{forest}, diagnostics_{diagnostics} {}

    void run(const std::optional<std::string>& asked, Brain& brain) {
        for (const auto& [id, tree] : forest_.trees) translated(id);
        const std::string main = diagnostics_.failed() ? "" : choose_main(asked);
        if (diagnostics_.failed()) return;

        KeysUsed unused;
        const TreeNode top{*forest_.trees.at(main).element, unused, diagnostics_};
        std::set<std::string> outer_keys = done_.at(main).keys.own;
        JsonList parts;
        for (auto& [id, tree] : done_) {
            const Element& element = *forest_.trees.at(id).element;
            const TreeNode writer{element, unused, diagnostics_};
            outer_keys.insert(tree.keys.outer.begin(), tree.keys.outer.end());
            if (id == main && !called_.contains(id)) continue;
            parts.push_back(writer.object("name", id));
            if (!tree.keys.own.empty()) writer.add(parts.back(), "keys", declare(writer, tree.keys.own));
            writer.add(parts.back(), "do", tree.body);
            brain.files_of_parts[id] = *element.file;
        }
        brain.files_of_parts[""] = *top.element().file;
        brain.document = top.object("version", 1.0);
        if (!outer_keys.empty()) top.add(brain.document, "keys", declare(top, outer_keys));
        top.add(brain.document, "root", std::move(done_.at(main).body));
        if (!parts.empty()) top.add(brain.document, "parts", std::move(parts));
    }

private:
    struct Translated {
        JsonValue body;
        KeysUsed keys;
    };

    static JsonList declare(const TreeNode& writer, const std::set<std::string>& keys) {
        JsonList list;
        list.reserve(keys.size());
        for (const std::string& key : keys) list.push_back(writer.object("name", key, "type", "any"));
        return list;
    }

    std::vector<std::string_view> tree_names() const {
        std::vector<std::string_view> names;
        names.reserve(forest_.trees.size());
        for (const auto& [id, tree] : forest_.trees) names.push_back(id);
        return names;
    }

    /// With none named: the file's own tree that no other uses.
    std::string choose_main(const std::optional<std::string>& asked) {
        const Element& root = forest_.roots.front();
        const auto fail = [&](std::string message) {
            report(diagnostics_, Severity::error, root, std::move(message));
            return std::string{};
        };
        if (std::string named = asked.value_or(root.text("main_tree_to_execute")); !named.empty()) {
            return forest_.trees.contains(named)
                       ? named
                       : fail(fmt::format("there is no tree {}; {}", quote(named), suggest_name(named, tree_names())));
        }
        for (const bool is_included : {false, true}) {
            std::vector<std::string_view> tops;
            for (const auto& [id, tree] : forest_.trees) {
                if (tree.is_included == is_included && !called_.contains(id)) tops.push_back(id);
            }
            if (tops.size() == 1) return std::string{tops.front()};
            if (tops.size() > 1) {
                return fail(
                    fmt::format("any of {} could be the main tree; name one with main_tree_to_execute, or with --level",
                                fmt::join(tops, ", ")));
            }
        }
        return forest_.trees.begin()->first;  // they are in a circle, which the bake reports
    }

    /// For one that is in hand, it gives what there is so far.
    const Translated& translated(const std::string& id) {
        const auto [entry, is_new] = done_.try_emplace(id);
        if (!is_new) return entry->second;
        const Forest::Tree& tree = forest_.trees.at(id);
        if (tree.element->children.size() != 1) {
            report(diagnostics_, Severity::error, *tree.element,
                   fmt::format("the tree {} has {} top nodes; give it one", quote(id), tree.element->children.size()));
        } else {
            entry->second.body = translate(tree.element->children.front(), tree, entry->second.keys);
        }
        return entry->second;
    }

    JsonValue translate(const Element& element, const Forest::Tree& tree, KeysUsed& keys) {
        TreeNode node{element, keys, diagnostics_};
        if (depth_ >= 2 * deepest_subtree) {
            node.error(
                fmt::format("nodes and subtrees are nested more than {} deep; flatten the tree", deepest_subtree));
            return {};
        }
        const std::string name = node.text("name");
        ++depth_;
        for (const Element& child : element.children) node.children.push_back(translate(child, tree, keys));
        std::optional<JsonValue> made = standard_node(node);
        const bool is_subtree = element.tag == "SubTree" || element.tag == "SubTreePlus";
        if (!made)
            made = is_subtree || forest_.trees.contains(node.type())
                       ? subtree(node, is_subtree ? node.text("ID") : node.type(), tree)
                       : games_own(node);
        --depth_;
        auto& members = std::get<JsonObject>(made->data);
        if (!name.empty()) members.insert(members.begin(), {"name", node.json(name), element.line});
        const bool is_bare = members.size() == 1 && members.front().key == "do";
        return with_scripts(node, is_bare ? std::move(members.front().value) : std::move(*made));
    }

    static std::string call_of(std::string_view callee, const std::map<std::string, std::string>& arguments) {
        std::vector<std::string> list;
        list.reserve(arguments.size());
        for (const auto& [port, given] : arguments) list.push_back(spell_word(port) + ": " + given);
        return fmt::format("{}({})", spell_word(callee), fmt::join(list, ", "));
    }

    static JsonValue games_own(TreeNode& node) {
        const std::string& tag = node.element().tag;
        if (tag == "Action" || tag == "Condition") node.has_children(0, 0);
        if (tag == "Decorator") node.has_children(1, 1);
        std::map<std::string, std::string> arguments;
        for (const std::string& port : node.other_ports()) {
            if (!node.text(port).empty()) arguments[port] = node.value(port);
        }
        const std::string call = call_of(node.type(), arguments);
        return node.children.empty() ? node.object("do", call)
                                     : node.object("control", call, "children", std::move(node.children));
    }

    JsonValue subtree(TreeNode& node, const std::string& id, const Forest::Tree& caller) {
        node.has_children(0, 0);
        if (!forest_.trees.contains(id)) {
            node.error(fmt::format("there is no tree {}; {}", quote(id), suggest_name(id, tree_names())));
            return node.json(JsonObject{});
        }
        called_.insert(id);
        const std::set<std::string> wanted = translated(id).keys.own;
        const bool shares_all = node.flag("__shared_blackboard", false);
        const bool remaps = shares_all || node.flag("_autoremap", false) || node.flag("__autoremap", false);
        const bool names_bare_keys = !caller.is_version_4 && node.element().tag == "SubTree";

        std::map<std::string, std::string> arguments;
        for (const std::string& port : node.other_ports()) {
            if (node.text(port).empty()) continue;
            arguments[port] = names_bare_keys && !node.key_in(port) ? node.key(node.text(port)) : node.value(port);
        }
        for (const std::string& key : wanted) {
            if (remaps && !arguments.contains(key) && (shares_all || !key.starts_with('_')))
                arguments[key] = node.key(key);
        }
        if (!remaps) fill_in_defaults(node, id, arguments);
        std::erase_if(arguments, [&](const auto& argument) { return !wanted.contains(argument.first); });
        return node.object("do", call_of(id, arguments));
    }

    void fill_in_defaults(TreeNode& node, const std::string& id, std::map<std::string, std::string>& arguments) const {
        const auto model = forest_.subtree_models.find(id);
        if (model == forest_.subtree_models.end()) return;
        for (const Element& port : model->second->children) {
            const std::string name = port.text("name");
            const std::string usual = port.text("default");
            if (!port.tag.ends_with("_port") || arguments.contains(name) || node.element().find(name)) continue;
            if (usual.empty())
                node.error(
                    fmt::format("the port {} of {} is missing, and has no default; add it", quote(name), quote(id)));
            const bool is_key = usual.size() > 2 && usual.front() == '{' && usual.back() == '}';
            arguments[name] = !is_key ? "port(" + spell_name(usual) + ')'
                                      : node.key(usual == "{=}" ? name : usual.substr(1, usual.size() - 2));
        }
    }

    /// Those that come first are outermost.
    static JsonValue with_scripts(TreeNode& node, JsonValue inner) {
        for (const auto& [given, code] : node.element().attributes) {
            for (const std::string_view meant :
                 {"_while", "_skipIf", "_successIf", "_failureIf", "_onSuccess", "_onFailure", "_onHalted"}) {
                if (given.starts_with('_') && is_slip_of(given, meant))
                    node.warn(fmt::format("{} is ignored; did you mean {}?", given, meant));
            }
        }
        if (const std::string code = node.script("_while"); !code.empty())
            inner = node.object("while", code, "otherwise", "skipped", "do", std::move(inner));
        for (const auto& [attribute, outcome] :
             {std::pair{"_skipIf", "skipped"}, {"_successIf", "success"}, {"_failureIf", "failure"}}) {
            std::string code = node.script(attribute);
            if (code.ends_with(';')) code.pop_back();
            if (!code.empty())
                inner = node.object("when", "not (" + code + ')', "otherwise", outcome, "do", std::move(inner));
        }
        JsonValue outer = node.json(JsonObject{});
        const std::string post = node.script("_post");
        for (const auto& [attribute, hook] :
             {std::pair{"_onSuccess", "on_success"}, {"_onFailure", "on_failure"}, {"_onHalted", "on_interrupt"}}) {
            JsonList effects;
            if (const std::string code = node.script(attribute); !code.empty()) effects.push_back(node.json(code));
            if (!post.empty() && attribute != std::string_view{"_onHalted"}) effects.push_back(node.json(post));
            if (!effects.empty()) node.add(outer, hook, std::move(effects));
        }
        if (outer.as<JsonObject>()->empty()) return inner;
        node.add(outer, "do", std::move(inner));
        return outer;
    }

    const Forest& forest_;
    Diagnostics& diagnostics_;
    std::map<std::string, Translated> done_;
    std::set<std::string> called_;
    std::size_t depth_ = 0;
};

}  // namespace

void translate(const Forest& forest, const std::optional<std::string>& main, Brain& brain, Diagnostics& diagnostics) {
    TreeTranslator{forest, diagnostics}.run(main, brain);
}

}  // namespace wend::source::trees
