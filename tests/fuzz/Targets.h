#pragma once

#include <string>
#include <string_view>

// Each target takes any bytes. It may throw ReadError; any other exception, or a failed expectation, is a fault.
namespace lockstep::fuzz {

void text(std::string_view input);
void table(std::string_view input);
void events(std::string_view input);
void wandb(std::string_view input);
void dump(std::string_view input);
void trace(std::string_view input);
void ascend(std::string_view input);
void database(std::string_view input);
void timers(std::string_view input);
void literal(std::string_view input);
void file(std::string_view input);
void dialect(std::string_view input);
void rule(std::string_view input);
void review(std::string_view input);

[[noreturn]] void fail(std::string_view what);
/// Fails with the place where the two first differ.
void expectSame(std::string_view what, const std::string& actual, const std::string& expected);

} // namespace lockstep::fuzz
