#pragma once

#include "core/projects/Repository.h"
#include "core/records/Store.h"
#include "core/settings/CaptureSettings.h"

#include <QHash>

namespace daybook::past {

/// The folder that some past work was done in. It may be gone by now.
struct Place
{
    QString project;
    QString folder;
    QString workTree; ///< The top of its checkout, with links followed. Empty without one.
    QString inside;   ///< The way from there to `folder`.

    /// From the top of the checkout, or else from `folder`. Paths outside are left out.
    QStringList relative(const QStringList &paths) const;
};

/// Tells the project of a folder, and whether capture is off there. Use it outside a read or a write.
class Places
{
public:
    /// A preview records no repository's name.
    Places(Store &store, Caller caller, bool isPreview)
        : m_store(store), m_caller(std::move(caller)), m_isPreview(isPreview)
    {
    }

    const CaptureSettings &capture() const { return m_capture; }
    /// Outside a repository it has a project only if it is gone, or `wasRepository`: then that has the folder's name.
    Result<Place> at(const QString &folder, bool wasRepository);
    /// The project of `folder` if capture is off in it, and else empty text.
    Result<QString> excludedProjectAt(const QString &folder);

private:
    Result<QString> expectedProject(const Repository &repository);

    Store &m_store;
    Caller m_caller;
    bool m_isPreview;
    CaptureSettings m_capture = CaptureSettings::load();
    QHash<QString, QString> m_expected; ///< By the repository's common folder.
    QHash<QString, QString> m_excluded;
    QHash<std::pair<QString, bool>, Place> m_places;
};

} // namespace daybook::past
