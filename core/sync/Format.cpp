#include "core/sync/Format.h"

#include "core/base/Text.h"
#include "core/merge/Receiver.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"

#include <QRegularExpression>

#include <array>

namespace daybook::sync {
namespace {

// Each in the order of its enum.
constexpr std::array StateNames{"live", "trashed", "retracted", "purged"};
constexpr std::array RoleNames{"window", "command_line", "hook", "import", "agent", "outside", "merge"};
constexpr std::array ActionNames{"add",    "edit",  "move",  "remove", "restore",     "undo",
                                 "import", "adopt", "purge", "merge",  "name_project"};

constexpr std::array ChangeKeys{"id", "stamp", "time", "device", "actor", "undoes", "conversation"};

QString uidText(const QUuid &uid)
{
    return uid.toString(QUuid::WithoutBraces);
}

Json uidsToJson(const QList<QUuid> &uids)
{
    Json list = Json::array();
    for (const QUuid &uid : uids)
        list.push_back(uidText(uid));
    return list;
}

/// One that has no name here gets it from Change::unknown.
Json nameIn(const auto &names, auto value)
{
    return size_t(value) < names.size() ? Json(names.at(size_t(value))) : Json();
}

Json changeToJson(const Change &change)
{
    // A stamp is text because it has more digits than many JSON readers keep of a number.
    Json json{{"id", uidText(change.uid)},
              {"stamp", std::to_string(change.stamp)},
              {"time", utcIsoTime(change.time)},
              {"device", uidText(change.device)},
              {"role", nameIn(RoleNames, change.actor.role)},
              {"action", nameIn(ActionNames, change.action)}};
    if (!change.actor.name.isEmpty())
        json["actor"] = change.actor.name;
    if (!change.undoes.isNull())
        json["undoes"] = uidText(change.undoes);
    if (!change.conversation.isEmpty())
        json["conversation"] = change.conversation;
    if (!change.unknown.isEmpty())
        json.update(membersToJson(change.unknown));
    return json;
}

/// Takes typed values out of JSON, and remembers whether any was missing or wrong.
class LineReader
{
public:
    bool isValid() const { return m_isValid; }
    void require(bool holds) { m_isValid = m_isValid && holds; }

    template <typename T>
    T required(const std::optional<T> &value)
    {
        require(value.has_value());
        return value.value_or(T());
    }

    QUuid uid(const Json &json)
    {
        const QUuid uid = json.is_string() ? QUuid::fromString(json.get<QString>()) : QUuid();
        require(!uid.isNull());
        return uid;
    }

    QList<QUuid> uids(const Json &json)
    {
        require(json.is_array());
        QList<QUuid> all;
        for (const Json &element : json)
            all.append(uid(element));
        return all;
    }

    /// A name that is not among `names` gives the enumerator after them.
    template <typename Enum>
    Enum named(const auto &names, const Json &json)
    {
        const auto found = std::ranges::find_if(
            names, [&](const char *name) { return json.is_string() && json.get_ref<const std::string &>() == name; });
        require(json.is_string());
        return Enum(found - names.begin());
    }

    Instant time(const Json &object, std::string_view key)
    {
        static const QTimeZone utc = QTimeZone::utc();
        return required(parseIsoTime(textMember(object, key), utc));
    }

    Change change(const Json &json)
    {
        Change change{.uid = uid(member(json, "id")),
                      .stamp = textMember(json, "stamp").toLongLong(),
                      .time = time(json, "time"),
                      .device = uid(member(json, "device")),
                      .actor = {named<Actor::Role>(RoleNames, member(json, "role")), textMember(json, "actor")},
                      .action = named<Action>(ActionNames, member(json, "action")),
                      .undoes = member(json, "undoes").is_null() ? QUuid() : uid(member(json, "undoes")),
                      .conversation = textMember(json, "conversation")};
        if (!json.is_object())
            return change;
        for (const auto &[key, value] : json.get_ref<const Json::object_t &>()) {
            const bool isKept = key == "role"     ? change.actor.role == Actor::Role::Other
                                : key == "action" ? change.action == Action::Other
                                                  : std::ranges::find(ChangeKeys, key) == ChangeKeys.end();
            if (isKept)
                change.unknown.insert(fromUtf8(key), QByteArray::fromStdString(dumpJson(value)));
        }
        return change;
    }

    Revision revision(const Json &json, Kind kind)
    {
        Revision revision{.change = change(member(json, "change")),
                          .parents = uids(member(json, "parents")),
                          .state = named<State>(StateNames, member(json, "state"))};
        const Result<Patch> patch = patchFromJson(member(json, "fields"));
        require(patch.has_value());
        if (patch && revision.state != State::Purged)
            revision.patch = *patch;
        require(merge::isWellFormed(revision, kind));
        return revision;
    }

    Access reads(const Json &json)
    {
        const Json &count = member(json, "reads");
        Access access{.count = count.is_number_integer() ? count.get<qint64>() : -1};
        require(access.count >= 0);
        if (!member(json, "last_read").is_null())
            access.last = time(json, "last_read");
        return access;
    }

private:
    bool m_isValid = true;
};

Json objectIn(QByteArrayView text)
{
    return parseJson({text.data(), size_t(text.size())}).value_or(Json());
}

} // namespace

Line Line::of(const Record &record, const Revision &revision)
{
    return {.type = revision.state == State::Purged ? Type::Tombstone : Type::Revision,
            .record = record.uid,
            .kind = record.kind,
            .otherKind = record.otherKind,
            .revision = revision};
}

QByteArray Line::item() const
{
    if (type != Type::Reads)
        return (type == Type::Withdrawal ? withdrawal : revision.change.uid).toRfc4122();
    const QByteArray last =
        reads.last ? QByteArray::number(qint64{reads.last->time_since_epoch().count()}) : QByteArray();
    return QByteArray::number(reads.count) + ':' + last;
}

int Line::version() const
{
    const Change &change = revision.change;
    const bool isOriginal = kind != Kind::Other && change.actor.role != Actor::Role::Other
                            && change.action != Action::Other && !(revision.patch.fields & ~OriginalFields);
    return isOriginal ? 1 : 2;
}

Access readsOfItem(const QByteArray &item)
{
    const QList<QByteArray> parts = item.split(':');
    Access access{.count = parts.first().toLongLong()};
    if (!parts.last().isEmpty())
        access.last = Instant(std::chrono::microseconds(parts.last().toLongLong()));
    return access;
}

QByteArray formatLine(const Line &line)
{
    Json json{{"record", uidText(line.record)}};
    if (line.type == Line::Type::Withdrawal) {
        json["withdrawal"] = uidText(line.withdrawal);
        json["known"] = uidsToJson(line.known);
    } else if (line.type == Line::Type::Reads) {
        json["reads"] = line.reads.count;
        if (line.reads.last)
            json["last_read"] = utcIsoTime(*line.reads.last);
    } else {
        json["kind"] = line.kind == Kind::Other ? line.otherKind : kindName(line.kind);
        json["state"] = StateNames.at(size_t(line.revision.state));
        json["fields"] = patchToJson(line.revision.patch);
        json["parents"] = uidsToJson(line.revision.parents);
        json["change"] = changeToJson(line.revision.change);
    }
    return QByteArray::fromStdString(dumpJson(json) + '\n');
}

std::optional<Line> parseLine(QByteArrayView text)
{
    const Json json = objectIn(text);
    LineReader reader;
    Line line{.record = reader.uid(member(json, "record"))};
    if (json.contains("withdrawal")) {
        line.type = Line::Type::Withdrawal;
        line.withdrawal = reader.uid(member(json, "withdrawal"));
        line.known = reader.uids(member(json, "known"));
    } else if (json.contains("reads")) {
        line.type = Line::Type::Reads;
        line.reads = reader.reads(json);
    } else {
        line.kind = reader.required(kindNamed(textMember(json, "kind")));
        line.otherKind = line.kind == Kind::Other ? textMember(json, "kind") : QString();
        line.revision = reader.revision(json, line.kind);
        line.type = line.revision.state == State::Purged ? Line::Type::Tombstone : Line::Type::Revision;
    }
    return reader.isValid() ? std::optional(std::move(line)) : std::nullopt;
}

QByteArray headerLine(qint64 version)
{
    return QByteArray::fromStdString(dumpJson({{"daybook_sync", version}}) + '\n');
}

std::optional<qint64> parseHeader(QByteArrayView text)
{
    const Json json = objectIn(text);
    const Json &version = member(json, "daybook_sync");
    return version.is_number_unsigned() ? std::optional(version.get<qint64>()) : std::nullopt;
}

QList<QByteArrayView> splitLines(QByteArrayView text)
{
    QList<QByteArrayView> lines;
    while (!text.isEmpty()) {
        const qsizetype end = text.indexOf('\n');
        lines.append(end < 0 ? text : text.first(end));
        text = text.sliced(end < 0 ? text.size() : end + 1);
    }
    return lines;
}

Result<ParsedFile> parseFile(const QString &path, QByteArrayView bytes, qsizetype offset)
{
    const QList<QByteArrayView> lines = splitLines(bytes);
    const auto version = lines.isEmpty() ? std::nullopt : parseHeader(lines.first());
    if (version > FormatVersion) {
        return Error{ErrorCode::TooNew,
                     tr("%1 in the remote was written by a newer Daybook (sync format %2; this one reads up to %3). "
                        "Update Daybook on this machine. Its changes are kept here until then.")
                         .arg(path, QString::number(*version), QString::number(FormatVersion))};
    }

    ParsedFile file{.damagedLine = version ? 0 : 1};
    for (qsizetype i = version ? 1 : 0; i < lines.size(); ++i) {
        if (lines[i].data() < bytes.data() + offset || lines[i].trimmed().isEmpty())
            continue;
        if (auto line = parseLine(lines[i]))
            file.lines.append(std::move(*line));
        else if (file.damagedLine == 0)
            file.damagedLine = i + 1;
    }
    return file;
}

QString markerPath()
{
    return u"daybook-sync.json"_s;
}

QString Segment::path() const
{
    return u"devices/%1/%2.jsonl"_s.arg(uidText(device)).arg(number, 6, 10, QChar(u'0'));
}

std::optional<Segment> Segment::at(const QString &path)
{
    static const QRegularExpression shape(uR"(\Adevices/([0-9a-f-]{36})/([0-9]{6})\.jsonl\z)"_s);
    const auto match = shape.match(path);
    const Segment segment{QUuid::fromString(match.capturedView(1)), match.capturedView(2).toInt()};
    return segment.device.isNull() ? std::nullopt : std::optional(segment);
}

} // namespace daybook::sync
