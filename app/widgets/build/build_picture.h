// The edited character's whole build as one picture for a chat: its headline, pieces and totals.
#pragma once

#include "app/document/selection.h"

#include <QImage>

class QWidget;

namespace yunque {

class BuildPicture {
    Q_DECLARE_TR_FUNCTIONS(BuildPicture)

public:
    explicit BuildPicture(const Selection& selection) : m_selection(selection) {}

    QImage paint() const;

private:
    /// May throw a Refusal.
    QStringList headline() const;

    QWidget* makeHead() const;
    QWidget* makePiece(const WornItem& worn) const;
    QWidget* makeTotals() const;

    const Selection& m_selection;
};

} // namespace yunque
