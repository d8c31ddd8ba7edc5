#include "app/cli/DoctorCommands.h"

#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/doctor/Doctor.h"

namespace daybook::cli {
namespace {

QString levelName(const Finding &finding)
{
    return std::array{u"ok"_s, u"warning"_s, u"problem"_s}.at(size_t(finding.level));
}

QString findingText(const Finding &finding)
{
    const QString lead = levelName(finding).leftJustified(9) + finding.subject.leftJustified(16);
    const QString line = lead + finding.text;
    return finding.remedy.isEmpty() ? line : line + u'\n' + QString(lead.size(), u' ') + finding.remedy;
}

Json findingJson(const Finding &finding)
{
    return {{"level", levelName(finding)},
            {"subject", finding.subject},
            {"text", finding.text},
            {"remedy", finding.remedy}};
}

Result<> runDoctor(const Context &context, bool repairs)
{
    if (repairs) {
        if (const Result<> repaired = repair(context.store); !repaired)
            warn(tr("Nothing was repaired: %1").arg(repaired.error().message));
    }
    const QList<Finding> findings = diagnose(context.store, Launch::current(context.store.path()));
    printList(context, findings, findingText, findingJson);

    const auto problems = std::ranges::count(findings, Finding::Level::Problem, &Finding::level);
    if (problems > 0)
        return Error{ErrorCode::Unavailable,
                     tr("Found %1.").arg(counted(problems, tr("%1 problem"), tr("%1 problems")))};
    return {};
}

} // namespace

void addDoctorCommands(Command &root)
{
    Command doctor = root.subcommand("doctor", "Check the store, the server, each connection and the hooks");
    auto &repairs = doctor.state<bool>();
    doctor.flag("--repair", repairs, "First rebuild the search index and clear the hooks' failures")
        .withJson()
        .run([&repairs](const Context &context) { return runDoctor(context, repairs); });
}

} // namespace daybook::cli
