// A window's unsaved work on disk, so that it outlives a crash.
#pragma once

#include "core/model/plan.h"

#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <tl/expected.hpp>

#include <memory>

namespace yunque {

/// The file that a plan belongs to, as it was when the plan was opened or last saved.
struct Origin {
    QString path;
    QByteArray stamp;

    /// With the stamp of what that file holds now; empty if it cannot be read.
    static Origin of(const QString& path);

    /// Whether it exists and somebody has changed it since.
    bool changed() const;
};

/// It is locked for as long as it lives, so that no other window offers to recover it.
class Recovery {
public:
    static QString usualFolder();

    /// A new one, which has no file until it is written.
    explicit Recovery(const QString& folder = usualFolder());

    /// Those whose window is gone, the latest first.
    static std::vector<std::shared_ptr<Recovery>> abandoned(const QString& folder = usualFolder());

    tl::expected<void, QString> write(const Plan& plan, const Origin& origin);
    void erase() const;

    /// It is an ordinary plan.
    QString planPath() const { return m_base + ".yunque"; }
    Origin origin() const;
    QDateTime time() const;

private:
    Recovery(const QString& folder, const QString& id);

    QString m_base;
    QLockFile m_lock;
};

} // namespace yunque
