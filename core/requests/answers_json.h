// Answers as JSON text. The keys are a promise: add to them, never rename. See
// docs/command-line.md.
#pragma once

#include "core/requests/answers.h"

#include <functional>
#include <string>

namespace yunque {

/// Words a flag's "message". Without one, flags carry their "code" and "arguments" only.
using Wording = std::function<std::string(const Flag&)>;

std::string toJson(const HitAnswer& answer, const Wording& wording = {});
std::string toJson(const FightAnswer& answer, const Wording& wording = {});
std::string toJson(const StatsAnswer& answer, const Wording& wording = {});
std::string toJson(const SweepAnswer& answer, const Wording& wording = {});
std::string toJson(const MatrixAnswer& answer, const Wording& wording = {});
std::string toJson(const WeightsAnswer& answer, const Wording& wording = {});
std::string toJson(const SearchAnswer& answer, const Wording& wording = {});
std::string toJson(const IdealAnswer& answer, const Wording& wording = {});
std::string toJson(const RerollAnswer& answer, const Wording& wording = {});
std::string toJson(const Problem& problem);

} // namespace yunque
