#pragma once

#include "core/transfer/past/Transcript.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>

/// The clients whose conversations can be read. Each writes a JSON object a line, and ignores types that it does not
/// know. They use Qt's parser, which is the faster one and takes the halves of characters that clients leave.
namespace daybook::past {

/// Tells a builder what the lines of one file say.
class LineReading
{
public:
    virtual ~LineReading() = default;
    /// False only if take() would ignore the line. Most of a transcript's bytes are never parsed.
    virtual bool wants(QByteArrayView line) const = 0;
    virtual void take(const QJsonObject &line) = 0;
    virtual void finish() = 0;
};

struct TranscriptFormat
{
    QLatin1StringView client;
    const char *homeVariable;
    /// Where its conversations are, given the value of `homeVariable`.
    QStringList (*folders)(const QString &home);
    bool (*recognises)(const QJsonObject &line);
    std::unique_ptr<LineReading> (*startReading)(const QString &path, TranscriptBuilder &builder);
};

extern const TranscriptFormat claudeCodeFormat;
extern const TranscriptFormat codexFormat;
extern const TranscriptFormat geminiFormat;

/// A message's content, which is a string or a list of parts, without its images, thoughts and tool calls.
QString textOfParts(const QJsonValue &content);

} // namespace daybook::past
