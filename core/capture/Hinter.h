#pragma once

#include "core/capture/HookEvent.h"
#include "core/capture/TimelyStore.h"
#include "core/search/Hints.h"
#include "core/settings/CaptureSettings.h"

namespace daybook {

/// A hint's greatest length in UTF-16 units, with a final line feed.
constexpr qsizetype HintLength = 700;

/// Tells a conversation, unasked, of the records that Hints finds: each once, and noted in its receipt. Each member
/// gives the text for the model, which is mostly empty.
class Hinter
{
public:
    Hinter(TimelyStore &store, const CaptureSettings &settings, Audience audience, Instant now)
        : m_store(store), m_settings(settings), m_audience(std::move(audience)), m_now(now)
    {
    }

    Result<QString> atPrompt(const QString &prompt, const QString &project);
    /// `project` is that of `folder`, where the conversation started. The file may be in another.
    Result<QString> atFile(const QString &path, const QString &folder, const QString &project);
    Result<QString> atFailure(const QString &output, const QString &project);

    /// What the last hint named.
    const QList<Record> &told() const { return m_told; }

private:
    Result<QString> tell(Occasion occasion, HintRequest request);

    TimelyStore &m_store;
    const CaptureSettings &m_settings;
    Audience m_audience;
    Instant m_now;
    QList<Record> m_told;
};

/// The hint that this prompt would get in a conversation that knows `known`. Nothing is noted.
Result<QString> tryHint(Store &store, const QString &prompt, const QString &project, const QList<Record> &known);

} // namespace daybook
