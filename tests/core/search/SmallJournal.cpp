#include "tests/core/search/SmallJournal.h"

namespace daybook::test {

void addSmallJournal(TempStore &temp)
{
    const QList<std::pair<QString, QString>> entries{
        {u"Stripe webhooks are idempotent"_s,
         u"Stripe retries a webhook until it gets a 200, and a customer was charged twice. We now store the event id."_s},
        {u"Chose RabbitMQ over Kafka"_s, u"One queue is enough, and nobody here has run Kafka."_s},
        {u"Image pipeline"_s, u"rebuildThumbnails decodes every original, so run it at night."_s},
        {u"Invoice PDF layout"_s,
         u"The VAT number goes under the address. The template is shared with credit notes."_s},
        {u"Nightly tests hung"_s, u"The suite stopped after an hour.\n"_s + poolTraceback(u"/ci/build/7"_s, 8)
                                      + u"\nRaising the limit did not fix it. "_s
                                      + u"We read the logs of each worker. "_s.repeated(15)
                                      + u"\nFix: close the session in teardown."_s},
        {u"Barcode scanner build"_s,
         u"reader.cpp:(.text+0x1a): undefined reference to `zbar_scan_image'\ncollect2: error: ld returned 1 exit status\nPut -lzbar after the objects."_s},
        {u"Local setup"_s,
         u"Error: connect ECONNREFUSED 127.0.0.1:6379 means that the cache is down. Run docker compose up redis."_s},
        {u"Fresh checkout"_s, u"ModuleNotFoundError: No module named 'yaml'. The package is called PyYAML."_s},
        {u"库存超卖问题"_s, u"高并发下库存扣减没有加锁，导致超卖。我们改用了乐观锁，并修改了测试文件。"_s},
        {u"大促当晚的故障"_s, u"日志里是 错误：数据库连接池已耗尽。解决方法：把连接数调到 50。"_s},
        {u"配送料の計算"_s,
         u"離島は別料金です。郵便番号で判定するように修正しました。テストのファイルも追加しています。"_s},
        {u"クーポンの有効期限はJSTで判定する"_s, u"UTCで比較していたため、九時間早く失効していました。"_s},
        {u"Updated the docs"_s, u"Fixed typos and ran the tests again."_s},
        {u"Search ranking"_s, u"Products in stock come first on the results page."_s},
        {u"Login rate limit"_s, u"Five attempts a minute for each account, then an error."_s},
        {u"Upgraded to Node 22"_s, u"The build failed until we replaced a module for hashing."_s},
        {u"Backups"_s, u"The database is dumped to a file each night, and kept for a month."_s},
        {u"Cart totals"_s, u"Money is an integer of cents. Rounding happens once, on the last line."_s},
        {u"Release checklist"_s, u"Tag, wait for the pipeline, and deploy on a weekday morning."_s},
        {u"Email sending"_s, u"A worker sends mail from the queue, with a timeout on each connection."_s},
    };
    for (const auto &[title, body] : entries)
        temp.add(Kind::Entry, {.project = u"shop"_s, .title = title, .body = body});
}

QString poolTraceback(const QString &folder, int frames)
{
    QString text = u"Traceback (most recent call last):\n"_s;
    for (int frame = 0; frame < frames; ++frame) {
        text += u"  File \"%1/cart/worker.py\", line %2, in send_invoice\n    result = queue.search(login, timeout)\n"_s
                    .arg(folder)
                    .arg(frames * 7 + frame);
    }
    return text
           + u"sqlalchemy.exc.TimeoutError: QueuePool limit of size %1 overflow 10 reached at 0x7f3a%1c0, connection timed out"_s
                 .arg(frames);
}

QString titlesOf(const QList<Hit> &hits)
{
    QStringList titles;
    for (const Hit &hit : hits)
        titles.append(hit.record.title);
    return titles.join(u", ");
}

} // namespace daybook::test
