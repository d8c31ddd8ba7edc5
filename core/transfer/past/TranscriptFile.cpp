#include "core/transfer/past/TranscriptFile.h"

#include "core/base/Text.h"
#include "core/transfer/past/Pieces.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace daybook::past {
namespace {

constexpr qint64 LinesOfHead = 40;

std::optional<QJsonObject> objectOfLine(QByteArrayView line)
{
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), line.size()), &error);
    if (error.error == QJsonParseError::IllegalUTF8String)
        document = QJsonDocument::fromJson(QString::fromUtf8(line).toUtf8());
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

/// Older versions of Gemini CLI wrote one indented object, which is then the only piece.
Pieces linesOfTranscript(QFile &file)
{
    const QByteArray start = file.peek(100);
    const bool isIndented =
        start.simplified().startsWith(R"({ "sessionId")") && start.indexOf('\n') < start.indexOf('"');
    return {file, isIndented && start.contains('\n') ? '\0' : '\n', LongestTranscriptLine};
}

const TranscriptFormat *formatOfOpenFile(QFile &file)
{
    const bool isNamedSo = file.fileName().endsWith(u".jsonl");
    for (Pieces lines = linesOfTranscript(file); lines.next() && lines.number() <= LinesOfHead;) {
        const auto object = lines.isTooLong() ? std::nullopt : objectOfLine(lines.piece());
        if (!object && !isNamedSo && !lines.piece().trimmed().isEmpty())
            break;
        for (const TranscriptFormat *format : transcriptFormats()) {
            if (object && format->recognises(*object))
                return format;
        }
    }
    return nullptr;
}

/// Goes on while `wantsMore` says so, given the number of the line that is next.
Result<ReadTranscript> readLines(const QString &path, TranscriptBuilder &builder,
                                 const std::function<bool(qint64 line, qint64 bytes)> &wantsMore)
{
    constexpr qsizetype MostNamed = 100;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{ErrorCode::Unavailable, file.errorString()};
    ReadTranscript read{.format = formatOfOpenFile(file)};
    if (!read.format || !file.seek(0))
        return Error{ErrorCode::Invalid, tr("It is no conversation of Claude Code, Codex or Gemini CLI.")};

    const std::unique_ptr<LineReading> reading = read.format->startReading(path, builder);
    Pieces lines = linesOfTranscript(file);
    const auto skip = [&](const QString &reason) {
        if (read.skippedLines.size() < MostNamed)
            read.skippedLines.append({tr("line %1").arg(lines.number()), reason});
    };
    while (lines.next() && wantsMore(lines.number(), file.pos())) {
        if (lines.isTooLong()) {
            skip(tr("It is longer than the limit of %1 for a line.").arg(mebibytes(LongestTranscriptLine)));
        } else if (!lines.piece().trimmed().isEmpty() && reading->wants(lines.piece())) {
            if (const auto object = objectOfLine(lines.piece()))
                reading->take(*object);
            else if (lines.isWhole())
                skip(tr("It is not a JSON object."));
        }
    }
    if (lines.hasFailed())
        return Error{ErrorCode::Unavailable, file.errorString()};
    reading->finish();
    return read;
}

} // namespace

QString textOfParts(const QJsonValue &content)
{
    if (content.isString())
        return content.toString();
    QStringList texts;
    for (const auto &each : content.isObject() ? QJsonArray{content} : content.toArray()) {
        const QJsonValue part = each;
        if (const QJsonValue text = part.isString() ? part : part[u"text"];
            text.isString() && !part[u"thought"].toBool())
            texts << text.toString();
    }
    return texts.join(u'\n');
}

QList<const TranscriptFormat *> transcriptFormats()
{
    return {&claudeCodeFormat, &codexFormat, &geminiFormat};
}

const TranscriptFormat *formatOfFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? formatOfOpenFile(file) : nullptr;
}

Result<ReadTranscript> readTranscript(const QString &path, const std::function<void(qint64)> &onBytes)
{
    TranscriptBuilder builder;
    Result<ReadTranscript> read = readLines(path, builder, [&onBytes](qint64, qint64 bytes) {
        onBytes(bytes);
        return true;
    });
    RETURN_IF_FAILED(read);

    const QFileInfo file(path);
    QStringList subagents;
    for (QDirIterator found(file.dir().filePath(file.completeBaseName() + u"/subagents"_s), {u"*.jsonl"_s}, QDir::Files,
                            QDirIterator::Subdirectories);
         found.hasNext();)
        subagents << found.next();
    subagents.sort();
    for (const QString &subagent : std::as_const(subagents)) {
        if (const auto own = readTranscript(subagent, [&](qint64) { onBytes(file.size()); }))
            builder.addEditsOf(own->transcript);
    }
    builder.identify(file.completeBaseName());
    read->transcript = builder.finish();
    return read;
}

QString workingFolderOf(const QString &path)
{
    TranscriptBuilder builder;
    const auto isUnknown = [&builder](qint64 line, qint64) {
        return builder.folder().isEmpty() && line <= LinesOfHead;
    };
    return readLines(path, builder, isUnknown) ? builder.folder() : QString();
}

} // namespace daybook::past
