// The lists that several boxes offer.
#pragma once

#include "app/document/document.h"
#include "app/models/row.h"
#include "core/games/sheet.h"

namespace yunque {

using ChooseId = std::function<bool(const std::string&)>;

std::vector<Choice> characterChoices(const Document& document, const CharacterId& current,
                                     const ChooseId& choose);

/// Picking one wears it.
std::vector<Choice> setChoices(Document& document, const Character& character);

/// "Automatic", as an empty name, and then the usual ones. `used` is what that came to, if known.
std::vector<Choice> encodingChoices(const QString& chosen, const QString& used,
                                    const TakeText& choose);

/// The attacks that this build has at hand, and `current` in any case.
std::vector<Choice> attackChoices(const Document& document, const Build& build,
                                  const std::string& current, const ChooseId& choose);

/// Those that ship are found by their name in any language, and all by their number.
std::vector<Choice> monsterChoices(const Document& document,
                                   const std::shared_ptr<const std::vector<Character>>& monsters,
                                   const std::function<bool(const Character&)>& choose);

/// "Boss, Undead, Darkness".
QString monsterKind(const Glossary& words, const Character& monster);

} // namespace yunque
