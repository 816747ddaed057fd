#pragma once

#include <deque>
#include <map>

#include <wend/source/brain.hpp>

#include "../read_level.hpp"

/// BehaviorTree.CPP's XML, as Groot saves it too.
namespace wend::source::trees {

struct Element {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    const std::string* file = nullptr;
    int line = 0;

    const std::string* find(std::string_view attribute) const;
    std::string text(std::string_view attribute) const { return find(attribute) ? *find(attribute) : ""; }
};

/// All that a file and those that it includes hold.
struct Forest {
    struct Tree {
        const Element* element = nullptr;
        bool is_version_4 = false;
        bool is_included = false;
    };

    std::deque<std::string> files;
    std::deque<Element> roots;  ///< The first is the source's own.
    std::map<std::string, Tree, std::less<>> trees;
    std::map<std::string, const Element*, std::less<>> subtree_models;
    Vocabulary models;
};

void report(Diagnostics& diagnostics, Severity severity, const Element& at, std::string message);

/// Going by the text alone, so that a broken file is still known for one.
bool looks_like_trees(std::string_view text);

/// The files that it reads or misses are added to `reading`.
void read_forest(const std::string& path, std::string_view bytes, Forest& forest, Reading& reading,
                 Diagnostics& diagnostics);

/// Fills in the brain's document from the tree `main`, or else the one that the file means.
void translate(const Forest& forest, const std::optional<std::string>& main, Brain& brain, Diagnostics& diagnostics);

}  // namespace wend::source::trees
