// The main page: the editors on the left, and on the right the results that follow them.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QTabWidget;

namespace yunque {

class GearTab;
class RowView;

class BuildPage : public QWidget {
    Q_OBJECT

public:
    enum EditorTab { Gear, Stats, Skills, Extras };

    explicit BuildPage(Planner& planner);

    /// The steps of one hit, or else the charts.
    void showResults(bool steps);

    /// Takes the keyboard from the editors to the results, or from anywhere else to the editors.
    void switchHalves();

    /// Brings it to the front.
    GearTab& showGear();

    /// Opens the field with this key in the character editor.
    void editCharacterField(const QString& key);

private:
    void copyPicture();
    QWidget* makeEditors();
    QWidget* makeResults();

    Planner& m_planner;

    RowView* m_characterView = nullptr;
    QTabWidget* m_editors = nullptr;
    QTabWidget* m_results = nullptr;
};

} // namespace yunque
