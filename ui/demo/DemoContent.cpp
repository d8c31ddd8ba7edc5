#include "ui/demo/DemoContent.h"

namespace daybook::demo {

QList<Entry> recentEntries()
{
    constexpr int Day = 24 * 60;
    return {
        {3 * Day + 290, true, "infra", "deploy,decision", "Blue-green deploys for the API",
         "Two identical stacks behind the load balancer. A deploy warms the idle one, runs the smoke tests against it, "
         "and only then moves traffic.\n\nRolling back is one switch and takes about **20 seconds**."},
        {3 * Day + 75, false, "", "idea", "Try a weekly review on Fridays",
         "Read the week's entries, and move whatever is still true into memories."},
        {2 * Day + 330, true, "trail-app", "i18n,bugfix", "Search finds Chinese place names",
         "`西湖` did not find `杭州西湖步道`, because the index split text at spaces only. Pairs of characters are now "
         "indexed too."},
        {2 * Day + 140, true, "storefront", "performance,frontend", "Product page loads in half the time",
         "The gallery fetched every photo at full size. It now asks for the size that it shows.\n\n| Measure | Before "
         "| After |\n|---|---|---|\n"
         "| Largest paint | 3.1 s | 1.4 s |\n| Transferred | 4.8 MB | 0.9 MB |"},
        {Day + 365, true, "orders-api", "database,migration", "Backfilled the currency column",
         "2.4 million orders in batches of 5,000, with no lock held for more than 80 ms. The column is `NOT NULL` "
         "now."},
        {Day + 190, false, "trail-app", "decision,database", "Chose SQLite over JSON files for offline maps",
         "A region is 40,000 tiles, and copying that many files took minutes on older phones. One database per region "
         "downloads, resumes and deletes as a whole."},
        {Day + 25, true, "storefront", "release", "Released 2.8 with saved carts",
         "Carts now survive signing out, and follow a customer between devices."},
        {310, true, "infra", "security", "Rotated the staging certificates",
         "Renewal failed quietly because the DNS challenge used a retired zone. There is an alert 14 days before "
         "expiry now."},
        {170, true, "storefront", "testing,bugfix", "Fixed the flaky login test",
         "It clicked *Sign in* before the form had its token. It now waits for the button to be enabled, and passed "
         "200 "
         "runs in a row."},
        {12, true, "orders-api", "auth,backend,decision", "Rate limiting for the public API",
         "Each API key gets a **token bucket**: 100 requests a minute, with bursts of up to 20. Past that the API "
         "answers "
         "`429` and says when to retry.\n\n"
         "## Why not a fixed window\n\n"
         "A client could send 200 requests across the turn of a minute, which is just how Tuesday's outage began.\n\n"
         "## How it works\n\n"
         "- Buckets live in Redis, so all three instances share them\n"
         "- If Redis is down, requests are let through and we are paged\n"
         "- Webhooks and health checks are exempt\n\n"
         "```\nHTTP/1.1 429 Too Many Requests\nRetry-After: 12\n```\n\n"
         "Next: show each key's usage on the dashboard."},
    };
}

QList<Chore> chores()
{
    return {
        {"bugfix", "Fixed a race in %1",
         "Two updates could overlap, and the older one won. They now run one at a time."},
        {"bugfix,testing", "Fixed a time zone bug in %1",
         "Days were cut in UTC. There is a test for the clock change now."},
        {"bugfix", "Handled empty input in %1", "It failed with a stack trace. It now says what is missing."},
        {"testing", "Added tests for %1", "They cover the failure paths, which had none, and found one off-by-one."},
        {"refactor", "Simplified %1", "Removed two layers that only passed calls along. No change in behaviour."},
        {"refactor,backend", "Split up %1",
         "One module had grown three jobs. Each has a file and tests of its own now."},
        {"performance", "Sped up %1",
         "The profile showed the same lookup made once per item. It is made once per batch."},
        {"docs", "Documented %1", "What it does, how to run it locally, and the two settings that people get wrong."},
        {"security", "Reviewed permissions for %1", "Dropped write access that was never used."},
        {"decision", "Decided not to rewrite %1",
         "The faults all come from one function. Mending that takes a day, not a month."},
        {"deploy", "Shipped the new version of %1",
         "Behind a flag for a tenth of traffic first. Error rates did not move."},
        {"auto-capture", "Upgraded the dependencies of %1", "One breaking change, in how options are passed."},
    };
}

QList<Project> projects()
{
    return {
        {"orders-api",
         {"token refresh", "the webhook queue", "invoice numbering", "the refund flow", "stock reservation"}},
        {"storefront", {"the checkout form", "product search", "the cart", "the image gallery", "the account page"}},
        {"trail-app", {"route recording", "offline maps", "the elevation chart", "GPX export"}},
        {"infra", {"the backup job", "log shipping", "the build cache", "the alert rules"}},
    };
}

QList<Memory> memories()
{
    return {
        {"Preferences", "", "How I like to work."},
        {"Preferences/Code style", "style", "Small functions and early returns. Comments say why, not what."},
        {"Preferences/Commits", "git", "A short imperative subject. Never push to main without asking."},
        {"Preferences/Explanations", "", "The answer first, then the reasons."},
        {"Projects", "", ""},
        {"Projects/orders-api", "", "The public API for orders, refunds and invoices."},
        {"Projects/orders-api/Stack", "backend", "Go, PostgreSQL 15 and Redis."},
        {"Projects/orders-api/Money", "decision", "Amounts are whole cents with a currency. Never a float."},
        {"Projects/orders-api/Running the tests", "testing", "`make test` needs the database from `make up`."},
        {"Projects/storefront", "", "The shop that customers see."},
        {"Projects/storefront/Browsers", "frontend", "The last two versions of each, and Safari 16."},
        {"Projects/trail-app", "", "A hiking app that must work with no signal."},
        {"Operations", "", ""},
        {"Operations/Deploy window", "deploy", "Monday to Thursday, before 15:00."},
        {"Operations/Backups", "database", "Nightly, kept for 30 days. A restore is rehearsed every quarter."},
    };
}

} // namespace daybook::demo
