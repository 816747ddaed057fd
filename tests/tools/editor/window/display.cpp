#include "display.hpp"

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wend::test {

Process::Process(std::vector<std::string> words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    id_ = fork();
    if (id_ < 0) throw std::runtime_error{"cannot start " + words[0]};
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

void Process::kill() {
    if (id_ > 0) ::kill(id_, SIGKILL);
    wait();
}

void Process::stop() {
    if (id_ > 0) ::kill(id_, SIGTERM);
    wait();
}

int Process::wait() {
    int status = 0;
    if (id_ <= 0 || waitpid(std::exchange(id_, 0), &status, 0) < 0) return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Display::Pipe::Pipe() {
    if (pipe(ends) != 0) throw std::runtime_error{"cannot make a pipe"};
}

Display::Display(int width, int height)
    : server_{{"Xvfb", "-displayfd", std::to_string(number_.ends[1]), "-nolisten", "tcp", "-noreset", "-screen", "0",
               std::to_string(width) + 'x' + std::to_string(height) + "x24"}} {
    close(number_.ends[1]);
    std::string name = ":";
    for (char digit = 0; read(number_.ends[0], &digit, 1) == 1 && digit != '\n';) name += digit;
    close(number_.ends[0]);
    if (name.size() == 1) throw std::runtime_error{"Xvfb did not start; `tools/dev test` installs it"};
    setenv("DISPLAY", name.c_str(), 1);
}

}  // namespace wend::test
