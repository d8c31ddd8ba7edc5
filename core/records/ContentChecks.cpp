#include "core/records/ContentChecks.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/TagSpelling.h"
#include "core/base/Text.h"

#include <QDir>
#include <QSet>

namespace daybook {
namespace {

Result<> checkCharacters(const QString &text, qsizetype limit, const QString &what)
{
    if (text.size() > limit && characterCount(text) > limit) {
        return Error{ErrorCode::Invalid, tr("%1 has %2 characters, and the limit is %3. Shorten it.")
                                             .arg(what, grouped(characterCount(text)), grouped(limit))};
    }
    return checkStorable(text, what);
}

Result<> checkBody(Kind kind, const QString &body)
{
    const QString what = kind == Kind::Entry  ? tr("The description")
                         : kind == Kind::Note ? tr("The note")
                                              : tr("The content");
    if (kind == Kind::Note && body.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("A note needs some text.")};
    if (body.size() > limits::BodyBytes / 3 && body.toUtf8().size() > limits::BodyBytes) {
        return Error{ErrorCode::Invalid, tr("%1 has %2 bytes, and the limit is %3. Split it into several records.")
                                             .arg(what, grouped(body.toUtf8().size()), mebibytes(limits::BodyBytes))};
    }
    return checkStorable(body, what);
}

Result<> checkTags(const QStringList &tags)
{
    if (tags.size() > limits::TagsPerRecord) {
        return Error{ErrorCode::Invalid,
                     tr("There are %1 tags, and the limit is %2.").arg(tags.size()).arg(limits::TagsPerRecord)};
    }
    for (const QString &tag : tags) {
        RETURN_IF_FAILED(checkCharacters(tag, limits::TagCharacters, tr("A tag")));
        if (printable(tag) != tag)
            return Error{ErrorCode::Invalid, tr("A tag holds a control character. Remove it.")};
    }
    return {};
}

/// The limits of a field that has no rule of its own.
template <typename T>
Result<> checkDeclared(const FieldSpec<T> &spec, const T &value)
{
    const auto what = [&spec] { return tr("The %1").arg(QLatin1StringView(spec.name)); };
    if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? Result<>() : checkCharacters(value, spec.limit, what());
    } else if constexpr (requires { value.size(); }) {
        if (value.size() > spec.limit) {
            return Error{ErrorCode::Invalid,
                         tr("\"%1\" has %2 items, and the limit is %3.")
                             .arg(QLatin1StringView(spec.name), grouped(value.size()), grouped(spec.limit))};
        }
        if constexpr (std::is_same_v<T, QStringList>) {
            for (const QString &element : value)
                RETURN_IF_FAILED(checkCharacters(element, limits::NameCharacters, what()));
        }
    }
    return {};
}

Result<> checkMembers(const Content &content)
{
    qsizetype bytes = 0;
    for (const Members &members : {content.properties, content.unknown}) {
        for (auto each = members.cbegin(); each != members.cend(); ++each)
            bytes += each.key().size() + each.value().size();
    }
    if (bytes <= limits::BodyBytes && content.unknown.size() <= limits::PropertiesPerRecord)
        return {};
    return Error{ErrorCode::Invalid, tr("Its properties and other fields are past the limit of %1 keys or %2.")
                                         .arg(grouped(limits::PropertiesPerRecord), mebibytes(limits::BodyBytes))};
}

} // namespace

QStringList cleanTags(Kind kind, const QStringList &tags)
{
    QStringList clean;
    QSet<QString> seen{QString()};
    for (const QString &tag : withoutTagMarks(kind == Kind::Entry ? tags.join(u',').split(u',') : tags)) {
        if (const QString key = tagKey(tag); !seen.contains(key)) {
            seen.insert(key);
            clean.append(tag.trimmed());
        }
    }
    return clean;
}

Result<> checkContent(Kind kind, const Content &content, Fields fields)
{
    if (fields.testFlag(Field::Title)) {
        if (kind != Kind::Note && content.title.trimmed().isEmpty())
            return Error{ErrorCode::Invalid,
                         kind == Kind::Entry ? tr("An entry needs a title.") : tr("The name is empty.")};
        RETURN_IF_FAILED(checkCharacters(content.title, limits::NameCharacters,
                                         kind == Kind::Entry ? tr("The title") : tr("The name")));
    }
    if (fields.testFlag(Field::Body))
        RETURN_IF_FAILED(checkBody(kind, content.body));
    if (fields.testFlag(Field::Tags))
        RETURN_IF_FAILED(checkTags(content.tags));
    Result<> declared;
    forEachField([&, rest = fields & ~(Field::Title | Field::Body | Field::Tags)](const auto &spec) {
        if (declared && rest.testFlag(spec.field))
            declared = checkDeclared(spec, content.*spec.member);
    });
    RETURN_IF_FAILED(declared);
    if (fields.testAnyFlags(Field::Properties | Field::Unknown))
        RETURN_IF_FAILED(checkMembers(content));
    if (!StorableTimes.contains(content.createdAt) || !StorableTimes.contains(content.updatedAt.value_or(Instant())))
        return Error{ErrorCode::Invalid, tr("The date must be in the years 1 to 9999.")};
    return {};
}

bool isRepositoryPath(const QString &path)
{
    return !path.isEmpty() && path == QDir::cleanPath(path) && !QDir::isAbsolutePath(path) && path != u"."
           && path.section(u'/', 0, 0) != u".." && printable(path) == path && !path.contains(u'\n');
}

Result<> checkGivenValues(Kind kind, const Content &content, Fields fields)
{
    if (fields.testFlag(Field::Status) && !content.status.isEmpty()) {
        if (!fieldsOn(kind).testFlag(Field::Status))
            return Error{ErrorCode::Invalid, tr("Only entries and notes have a status.")};
        if (content.status != OpenStatus && content.status != DoneStatus) {
            return Error{
                ErrorCode::Invalid,
                tr("\"%1\" is not a status. Give open or done, or \"\" for none.").arg(oneLine(content.status, 40))};
        }
    }
    for (const QString &path : fields.testFlag(Field::Files) ? content.files : QStringList()) {
        if (!isRepositoryPath(path)) {
            return Error{ErrorCode::Invalid,
                         tr("\"%1\" is not a path from the repository's root.").arg(oneLine(path, 200))};
        }
    }
    return {};
}

} // namespace daybook
