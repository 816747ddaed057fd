#pragma once

#include <wend/editor/document/autosave.hpp>

namespace wend::editor {

/// A NAME.training.json that is being edited, and its run, which is on threads of its own.
class OpenTraining {
public:
    explicit OpenTraining(Document document);
    OpenTraining(OpenTraining&&) noexcept;
    OpenTraining& operator=(OpenTraining&&) noexcept;
    ~OpenTraining();

    static Result<OpenTraining> open(std::string_view path);
    static Result<OpenTraining> recover(const Rescue& rescue);
    /// With all of the brain's networks as genes.
    static JsonFile draft(const std::string& path, const std::string& level, std::string_view spawn,
                          const std::string& brain, const Json& brain_root);

    Document& document() { return document_; }
    const Document& document() const { return document_; }

    Result<void> save_as(const std::string& path);

    struct Progress {
        struct Fitness {
            double best = 0;
            double mean = 0;
            double worst = 0;
        };

        std::vector<Fitness> history;  ///< Of each generation so far.
        std::size_t generations = 0;
        bool is_running = false;
        std::string trouble;
    };

    /// Afresh, as the document now is, from the level and the brain as they are saved.
    void start();
    void stop();
    Progress progress() const;
    /// Whether a generation has ended since the fittest was last saved.
    bool has_unsaved_result() const { return progress().history.size() > generations_saved_; }
    /// Writes what `fittest` gives.
    Result<void> save_fittest(const std::string& path);
    /// The text that `wend train` would write to `path` after as many generations.
    Result<std::string> fittest(const std::string& path) const;

private:
    class Run;

    Document document_;
    std::unique_ptr<Run> run_;
    std::size_t generations_saved_ = 0;
};

}  // namespace wend::editor
