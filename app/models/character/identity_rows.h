// The upper part of the character editor: who the character is.
#pragma once

#include "app/models/fields.h"

namespace yunque {

class IdentityRows : Fields {
    Q_DECLARE_TR_FUNCTIONS(IdentityRows)

public:
    using Fields::Fields;

    std::vector<Row> rows() const;

private:
    std::vector<Row> lineageRows(const ClassInfo& main) const;
    Row classRow() const;
    Row monsterRow(const std::string& trait, std::vector<std::string> ids) const;
    Row levelRow(const char* key, const QString& name, int current,
                 const std::function<void(Character&, int)>& set) const;
    Row traitRow(const char* key, const QString& name, const char* kind,
                 std::string Character::* trait, std::vector<std::string> ids) const;
    Row switchRow(const QString& key, const QString& text, const QString& tip,
                  bool Character::* member) const;
};

} // namespace yunque
