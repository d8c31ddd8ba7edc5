<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="zh_CN">
<context>
<name>daybook</name>
<message><source> Claude is not connected to Daybook yet.</source>
    <translation> Claude 尚未连接到 Daybook。</translation></message>
<message><source> ⋯ %1 more characters ⋯ </source>
    <translation> ⋯ 还有 %1 个字符 ⋯ </translation></message>
<message><source>"%1" can be read day first or month first. Write it as 2025-04-03.</source>
    <translation>“%1”既可读作日在前，也可读作月在前。请写成 2025-04-03。</translation></message>
<message><source>"%1" cannot move below itself: that would make a cycle.</source>
    <translation>“%1”不能移到自身之下，否则会形成循环。</translation></message>
<message><source>"%1" has %2 items, and the limit is %3.</source>
    <translation>“%1”有 %2 项，上限为 %3。</translation></message>
<message><source>"%1" has the wrong type or form.</source>
    <translation>“%1”的类型或格式不对。</translation></message>
<message><source>"%1" is kept out of sync and "%2" is not. To merge them, first exclude both or neither.</source>
    <translation>“%1”不参与同步，而“%2”参与。要合并它们，请先同时排除或同时包含两者。</translation></message>
<message><source>"%1" is neither yes nor no.</source>
    <translation>“%1”既不是“是”也不是“否”。</translation></message>
<message><source>"%1" is not a date such as 2025-04-03 14:30.</source>
    <translation>“%1”不是 2025-04-03 14:30 这样的日期。</translation></message>
<message><source>"%1" is not a list.</source>
    <translation>“%1”不是列表。</translation></message>
<message><source>"%1" is not a path from the repository's root.</source>
    <translation>“%1”不是相对于仓库根目录的路径。</translation></message>
<message><source>"%1" is not a path inside a repository, nor inside %2.</source>
    <translation>“%1”既不在仓库内，也不在 %2 内。</translation></message>
<message><source>"%1" is not a path inside the repository, which is at %2.</source>
    <translation>“%1”不在位于 %2 的仓库内。</translation></message>
<message><source>"%1" is not a status. Give open or done, or "" for none.</source>
    <translation>“%1”不是有效状态。请填 open 或 done，填 "" 表示无。</translation></message>
<message><source>"%1" is not a time that Daybook knows. Examples: today, yesterday evening, this week, last month, last 3 days, 3 days ago, last friday, since monday, before march, january 2024, Q3 2025, 2024-01-15, 2024-01-01..2024-03-31, all time, 上周, 先月.</source>
    <translation>Daybook 无法识别时间“%1”。示例：今天、昨天晚上、本周、上个月、最近3天、3天前、上周五、2024年1月、2024-01-15、2024-01-01..2024-03-31。</translation></message>
<message><source>"%1" is not the address of a git repository. Give one such as git@example.com:me/memory.git, an https address or a folder.</source>
    <translation>“%1”不是 git 仓库地址。请填写 git@example.com:me/memory.git 这样的地址、https 地址或文件夹。</translation></message>
<message><source>"%1" is not the name of an encoding. Give one such as UTF-8, UTF-16LE, windows-1252, Shift_JIS or GB18030.</source>
    <translation>“%1”不是编码名称。请填写 UTF-8、UTF-16LE、windows-1252、Shift_JIS 或 GB18030 等。</translation></message>
<message><source>"%1" should be %2, but is %3.</source>
    <translation>“%1”应为%2，实际却是 %3。</translation></message>
<message><source>%1
The next start opens %2</source>
    <translation>%1
下次启动时将打开 %2</translation></message>
<message><source>%1 %2 not found. %3</source>
    <translation>未找到 %1 %2。%3</translation></message>
<message><source>%1 (%2)</source>
    <translation>%1（%2）</translation></message>
<message><source>%1 Delete its lines from the remote.</source>
    <translation>%1 请从远程仓库中删除它的相关行。</translation></message>
<message><source>%1 ago</source>
    <translation>%1前</translation></message>
<message><source>%1 already exists, and was left as it is. Choose another name.</source>
    <translation>%1 已存在，未作改动。请另选名称。</translation></message>
<message><source>%1 and %2</source>
    <translation>%1和 %2</translation></message>
<message><source>%1 and %2 more</source>
    <translation>%1 及另外 %2 项</translation></message>
<message><source>%1 and earlier</source>
    <translation>%1及更早</translation></message>
<message><source>%1 backup</source>
    <translation>%1 个备份</translation></message>
<message><source>%1 backups</source>
    <translation>%1 个备份</translation></message>
<message><source>%1 bare merge</source>
    <translation>%1 个无说明的合并</translation></message>
<message><source>%1 bare merges</source>
    <translation>%1 个无说明的合并</translation></message>
<message><source>%1 belongs to another user.</source>
    <translation>%1 属于其他用户。</translation></message>
<message><source>%1 can keep this journal after a restart.</source>
    <translation>%1 重启后即可记录此日志。</translation></message>
<message><source>%1 cannot be locked: %2. Check that its folder is not read-only or full.</source>
    <translation>无法锁定 %1：%2。请检查其文件夹是否只读或已满。</translation></message>
<message><source>%1 cannot be opened for writing (%2). Check that neither it nor its folder is read-only.</source>
    <translation>无法以写入方式打开 %1（%2）。请检查它及其文件夹是否只读。</translation></message>
<message><source>%1 cannot be read: %2</source>
    <translation>无法读取 %1：%2</translation></message>
<message><source>%1 cannot be removed.</source>
    <translation>无法移除 %1。</translation></message>
<message><source>%1 cannot be replaced while it is open (%2). Close Daybook and its clients, and try again.</source>
    <translation>%1 正被打开，无法替换（%2）。请关闭 Daybook 及其客户端后重试。</translation></message>
<message><source>%1 cannot be replaced: another program has it open, or it is read-only. Close it there, and try again.</source>
    <translation>无法替换 %1：其他程序正打开它，或它是只读的。请在该程序中关闭它后重试。</translation></message>
<message><source>%1 cannot be written, because %2 beside it is read-only or another user's. Give that file the same owner and mode.</source>
    <translation>无法写入 %1，因为旁边的 %2 是只读的或属于其他用户。请为该文件设置相同的所有者和权限。</translation></message>
<message><source>%1 cannot be written: %2</source>
    <translation>无法写入 %1：%2</translation></message>
<message><source>%1 cannot be written: %2.</source>
    <translation>无法写入 %1：%2。</translation></message>
<message><source>%1 cannot be written: %2. Check that its folder is not read-only or full.</source>
    <translation>无法写入 %1：%2。请检查其文件夹是否只读或已满。</translation></message>
<message><source>%1 cannot be written: it or its disk is read-only.</source>
    <translation>无法写入 %1：它或所在磁盘是只读的。</translation></message>
<message><source>%1 change</source>
    <translation>%1 项更改</translation></message>
<message><source>%1 changed</source>
    <translation>更改了 %1 条</translation></message>
<message><source>%1 changes</source>
    <translation>%1 项更改</translation></message>
<message><source>%1 cherry-pick or fixup</source>
    <translation>%1 个 cherry-pick 或 fixup</translation></message>
<message><source>%1 cherry-picks and fixups</source>
    <translation>%1 个 cherry-pick 或 fixup</translation></message>
<message><source>%1 commit</source>
    <translation>%1 次提交</translation></message>
<message><source>%1 commit by a bot</source>
    <translation>%1 次机器人提交</translation></message>
<message><source>%1 commits</source>
    <translation>%1 次提交</translation></message>
<message><source>%1 commits by bots</source>
    <translation>%1 次机器人提交</translation></message>
<message><source>%1 conflict</source>
    <translation>%1 处冲突</translation></message>
<message><source>%1 conflicts</source>
    <translation>%1 处冲突</translation></message>
<message><source>%1 conversation</source>
    <translation>%1 个对话</translation></message>
<message><source>%1 conversations</source>
    <translation>%1 个对话</translation></message>
<message><source>%1 conversations start with "%2". Give more of the id.</source>
    <translation>有 %1 个对话以“%2”开头。请提供更长的 ID。</translation></message>
<message><source>%1 day</source>
    <translation>%1 天</translation></message>
<message><source>%1 days</source>
    <translation>%1 天</translation></message>
<message><source>%1 did not let git in. Check the address, and that `git ls-remote` on it works without asking for a password or a passphrase.</source>
    <translation>%1 拒绝了 git 的访问。请检查地址，并确认对它运行 `git ls-remote` 时不会询问密码或口令。</translation></message>
<message><source>%1 did not take this device's changes, which are kept here. git said: %2</source>
    <translation>%1 未接受此设备的更改，这些更改仍保留在本机。git 提示：%2</translation></message>
<message><source>%1 entries</source>
    <translation>%1 条日志</translation></message>
<message><source>%1 entry</source>
    <translation>%1 条日志</translation></message>
<message><source>%1 exists and is not a socket. It was left untouched.</source>
    <translation>%1 已存在且不是套接字，未作改动。</translation></message>
<message><source>%1 file</source>
    <translation>%1 个文件</translation></message>
<message><source>%1 files</source>
    <translation>%1 个文件</translation></message>
<message><source>%1 git said: %2</source>
    <translation>%1 git 提示：%2</translation></message>
<message><source>%1 had no date, and got the time of the import.</source>
    <translation>%1没有日期，已使用导入时间。</translation></message>
<message><source>%1 has %2 bytes, and the limit is %3. Split it into several records.</source>
    <translation>%1有 %2 字节，上限为 %3。请拆分为多条记录。</translation></message>
<message><source>%1 has %2 characters, and the limit is %3. Shorten it.</source>
    <translation>%1有 %2 个字符，上限为 %3。请缩短。</translation></message>
<message><source>%1 has been cut to 0 bytes, and was left untouched. To start afresh, delete it.</source>
    <translation>%1 已被截为 0 字节，未作改动。若要重新开始，请删除它。</translation></message>
<message><source>%1 has just changed, so nothing was done. Try again.</source>
    <translation>%1 刚刚发生了变化，因此未执行任何操作。请重试。</translation></message>
<message><source>%1 has lost the table journal_entries, which holds the text of its entries. It was left untouched.</source>
    <translation>%1 丢失了保存日志正文的 journal_entries 表，未作改动。</translation></message>
<message><source>%1 holds a NUL character, which cannot be stored. Remove it.</source>
    <translation>%1含有无法保存的 NUL 字符。请将其删除。</translation></message>
<message><source>%1 holds half of a character (a lone surrogate). Remove it.</source>
    <translation>%1含有不完整的字符（孤立的代理项）。请将其删除。</translation></message>
<message><source>%1 holds something else, and was left untouched. Sync needs a repository of its own: make an empty one, without a README.</source>
    <translation>%1 中已有其他内容，未作改动。同步需要专用的仓库：请新建一个不含 README 的空仓库。</translation></message>
<message><source>%1 hour</source>
    <translation>%1 小时</translation></message>
<message><source>%1 hours</source>
    <translation>%1 小时</translation></message>
<message><source>%1 in %2</source>
    <translation>%2 年共 %1</translation></message>
<message><source>%1 in Review</source>
    <translation>%1待审阅</translation></message>
<message><source>%1 in the past year</source>
    <translation>过去一年共 %1</translation></message>
<message><source>%1 in the remote is larger than %2 MiB, so Daybook did not write it. Delete it there.</source>
    <translation>远程仓库中的 %1 大于 %2 MiB，不是 Daybook 写入的。请在那里删除它。</translation></message>
<message><source>%1 in the remote was written by a newer Daybook (sync format %2; this one reads up to %3). Update Daybook on this machine. Its changes are kept here until then.</source>
    <translation>远程仓库中的 %1 由较新的 Daybook 写入（同步格式 %2；本版本最高支持 %3）。请更新本机的 Daybook。在此之前，本机的更改会保留在这里。</translation></message>
<message><source>%1 is a database of another program, or of a newer Daybook (format %2), and was left untouched. Choose another store with --db, or bring its content in with `daybook import`.</source>
    <translation>%1 是其他程序或较新 Daybook（格式 %2）的数据库，未作改动。请用 --db 选择其他存储，或用 `daybook import` 导入其内容。</translation></message>
<message><source>%1 is a database that is in use. Choose another name.</source>
    <translation>%1 是正在使用的数据库。请另选名称。</translation></message>
<message><source>%1 is a folder that already exists, and is never replaced. Choose a new name.</source>
    <translation>%1 是已存在的文件夹，不会被替换。请使用新名称。</translation></message>
<message><source>%1 is a folder. A store is one file, such as journal.db.</source>
    <translation>%1 是文件夹。存储是单个文件，例如 journal.db。</translation></message>
<message><source>%1 is busy with another program (%2). Nothing was changed; try again.</source>
    <translation>%1 正被其他程序占用（%2）。未作任何更改，请重试。</translation></message>
<message><source>%1 is damaged or is not a database (%2). It was left untouched.</source>
    <translation>%1 已损坏或不是数据库（%2），未作改动。</translation></message>
<message><source>%1 is damaged: %2</source>
    <translation>%1 已损坏：%2</translation></message>
<message><source>%1 is empty, so it is not a backup.</source>
    <translation>%1 是空的，不是备份。</translation></message>
<message><source>%1 is missing. Install Daybook again.</source>
    <translation>缺少 %1。请重新安装 Daybook。</translation></message>
<message><source>%1 is not a Daybook store, so it has no history to merge.</source>
    <translation>%1 不是 Daybook 存储，没有可合并的历史。</translation></message>
<message><source>%1 is not a configuration file.</source>
    <translation>%1 不是配置文件。</translation></message>
<message><source>%1 is the store itself, and is never replaced. Choose another name.</source>
    <translation>%1 就是存储本身，不会被替换。请另选名称。</translation></message>
<message><source>%1 is the store itself. Choose a backup.</source>
    <translation>%1 就是存储本身。请选择一个备份。</translation></message>
<message><source>%1 is this store itself, so there is nothing to merge.</source>
    <translation>%1 就是当前存储，无需合并。</translation></message>
<message><source>%1 match</source>
    <translation>%1 处匹配</translation></message>
<message><source>%1 matches</source>
    <translation>%1 处匹配</translation></message>
<message><source>%1 memories</source>
    <translation>%1 条记忆</translation></message>
<message><source>%1 memory</source>
    <translation>%1 条记忆</translation></message>
<message><source>%1 minute</source>
    <translation>%1 分钟</translation></message>
<message><source>%1 minutes</source>
    <translation>%1 分钟</translation></message>
<message><source>%1 more record</source>
    <translation>另外 %1 条记录</translation></message>
<message><source>%1 more records</source>
    <translation>另外 %1 条记录</translation></message>
<message><source>%1 new entries</source>
    <translation>%1 条新日志</translation></message>
<message><source>%1 new entry</source>
    <translation>%1 条新日志</translation></message>
<message><source>%1 new memories</source>
    <translation>%1 条新记忆</translation></message>
<message><source>%1 new memory</source>
    <translation>%1 条新记忆</translation></message>
<message><source>%1 new note</source>
    <translation>%1 条新便签</translation></message>
<message><source>%1 new notes</source>
    <translation>%1 条新便签</translation></message>
<message><source>%1 note</source>
    <translation>%1 条便签</translation></message>
<message><source>%1 notes</source>
    <translation>%1 条便签</translation></message>
<message><source>%1 of %2</source>
    <translation>%2 的 %1</translation></message>
<message><source>%1 only lists the other files, and was left out.</source>
    <translation>%1 只是其他文件的清单，已略过。</translation></message>
<message><source>%1 private record</source>
    <translation>%1 条私密记录</translation></message>
<message><source>%1 private records</source>
    <translation>%1 条私密记录</translation></message>
<message><source>%1 read</source>
    <translation>读取 %1 次</translation></message>
<message><source>%1 reads</source>
    <translation>读取 %1 次</translation></message>
<message><source>%1 record</source>
    <translation>%1 条记录</translation></message>
<message><source>%1 records</source>
    <translation>%1 条记录</translation></message>
<message><source>%1 replaced</source>
    <translation>已替换 %1 处</translation></message>
<message><source>%1 repositories</source>
    <translation>%1 个仓库</translation></message>
<message><source>%1 repository</source>
    <translation>%1 个仓库</translation></message>
<message><source>%1 saved this version while you were typing:</source>
    <translation>在你输入期间，%1 保存了这个版本：</translation></message>
<message><source>%1 selected</source>
    <translation>已选择 %1</translation></message>
<message><source>%1 suggestion</source>
    <translation>%1 条建议</translation></message>
<message><source>%1 suggestions</source>
    <translation>%1 条建议</translation></message>
<message><source>%1 suggests an edit</source>
    <translation>%1 建议修改</translation></message>
<message><source>%1 suggests removing it</source>
    <translation>%1 建议移除</translation></message>
<message><source>%1 suggests that “%2” replaces it</source>
    <translation>%1 建议用“%2”取代它</translation></message>
<message><source>%1 the week before</source>
    <translation>前一周为 %1</translation></message>
<message><source>%1 times</source>
    <translation>%1 次</translation></message>
<message><source>%1 to %2</source>
    <translation>%1 至 %2</translation></message>
<message><source>%1 to send</source>
    <translation>%1待发送</translation></message>
<message><source>%1 version</source>
    <translation>%1 个版本</translation></message>
<message><source>%1 versions</source>
    <translation>%1 个版本</translation></message>
<message><source>%1 was left as it is. %2 Mend it and try again.</source>
    <translation>%1 未作改动。%2 请修正后重试。</translation></message>
<message><source>%1 was not imported. %2</source>
    <translation>未导入 %1。%2</translation></message>
<message><source>%1 was written by a newer Daybook (format %2; this one reads up to %3). It was left untouched. Restart this program, and update Daybook if that does not help.</source>
    <translation>%1 由较新的 Daybook 写入（格式 %2；本版本最高支持 %3），未作改动。请重启本程序；若仍无效，请更新 Daybook。</translation></message>
<message><source>%1 wrote %2</source>
    <translation>%1 于 %2写入</translation></message>
<message><source>%1, and left %2</source>
    <translation>%1，保留了 %2</translation></message>
<message><source>%1, exported on %2.</source>
    <translation>%1，导出于 %2。</translation></message>
<message><source>%1, in %2</source>
    <translation>%1，位于 %2</translation></message>
<message><source>%1, removed</source>
    <translation>%1，已移除</translation></message>
<message><source>%1, the latest %2</source>
    <translation>%1，最近一个：%2</translation></message>
<message><source>%1, to a subagent</source>
    <translation>%1（给子代理）</translation></message>
<message><source>%1. No backup holds the text.</source>
    <translation>%1。没有备份含有这些文本。</translation></message>
<message><source>%1: %2</source>
    <translation>%1：%2</translation></message>
<message><source>&amp;About Daybook</source>
    <translation>关于 Daybook(&amp;A)</translation></message>
<message><source>&amp;Actions</source>
    <translation>操作(&amp;A)</translation></message>
<message><source>&amp;Actual Size</source>
    <translation>实际大小(&amp;A)</translation></message>
<message><source>&amp;Add Inside</source>
    <translation>在其中添加(&amp;A)</translation></message>
<message><source>&amp;Back Up Now</source>
    <translation>立即备份(&amp;B)</translation></message>
<message><source>&amp;Bold</source>
    <translation>粗体(&amp;B)</translation></message>
<message><source>&amp;Clear Filters</source>
    <translation>清除筛选(&amp;C)</translation></message>
<message><source>&amp;Close Window</source>
    <translation>关闭窗口(&amp;C)</translation></message>
<message><source>&amp;Code</source>
    <translation>代码(&amp;C)</translation></message>
<message><source>&amp;Copy</source>
    <translation>复制(&amp;C)</translation></message>
<message><source>&amp;Dark</source>
    <translation>深色(&amp;D)</translation></message>
<message><source>&amp;Delete</source>
    <translation>删除(&amp;D)</translation></message>
<message><source>&amp;Delete for Good…</source>
    <translation>永久删除(&amp;D)…</translation></message>
<message><source>&amp;Edit</source>
    <translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Edit or Preview Text</source>
    <translation>编辑或预览正文(&amp;E)</translation></message>
<message><source>&amp;Empty the Trash…</source>
    <translation>清空回收站(&amp;E)…</translation></message>
<message><source>&amp;Entry</source>
    <translation>日志(&amp;E)</translation></message>
<message><source>&amp;Export…</source>
    <translation>导出(&amp;E)…</translation></message>
<message><source>&amp;File</source>
    <translation>文件(&amp;F)</translation></message>
<message><source>&amp;Find</source>
    <translation>查找(&amp;F)</translation></message>
<message><source>&amp;Go to Anything…</source>
    <translation>快速跳转(&amp;G)…</translation></message>
<message><source>&amp;Help</source>
    <translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Import…</source>
    <translation>导入(&amp;I)…</translation></message>
<message><source>&amp;Italic</source>
    <translation>斜体(&amp;I)</translation></message>
<message><source>&amp;Jump to Date…</source>
    <translation>跳转到日期(&amp;J)…</translation></message>
<message><source>&amp;Keyboard Shortcuts</source>
    <translation>键盘快捷键(&amp;K)</translation></message>
<message><source>&amp;Light</source>
    <translation>浅色(&amp;L)</translation></message>
<message><source>&amp;Link</source>
    <translation>链接(&amp;L)</translation></message>
<message><source>&amp;Move to Project…</source>
    <translation>移到项目(&amp;M)…</translation></message>
<message><source>&amp;New</source>
    <translation>新建(&amp;N)</translation></message>
<message><source>&amp;Not Useful</source>
    <translation>没有帮助(&amp;N)</translation></message>
<message><source>&amp;Note</source>
    <translation>便签(&amp;N)</translation></message>
<message><source>&amp;Open</source>
    <translation>打开(&amp;O)</translation></message>
<message><source>&amp;Pinned</source>
    <translation>已置顶(&amp;P)</translation></message>
<message><source>&amp;Quit</source>
    <translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Redo</source>
    <translation>重做(&amp;R)</translation></message>
<message><source>&amp;Redo: %1</source>
    <translation>重做(&amp;R)：%1</translation></message>
<message><source>&amp;Remove Tag…</source>
    <translation>移除标签(&amp;R)…</translation></message>
<message><source>&amp;Rename</source>
    <translation>重命名(&amp;R)</translation></message>
<message><source>&amp;Restore</source>
    <translation>恢复(&amp;R)</translation></message>
<message><source>&amp;Restore This Version</source>
    <translation>恢复此版本(&amp;R)</translation></message>
<message><source>&amp;Restore a Backup…</source>
    <translation>从备份恢复(&amp;R)…</translation></message>
<message><source>&amp;Revert</source>
    <translation>还原(&amp;R)</translation></message>
<message><source>&amp;Save Now</source>
    <translation>立即保存(&amp;S)</translation></message>
<message><source>&amp;Sort By</source>
    <translation>排序方式(&amp;S)</translation></message>
<message><source>&amp;Tick or Untick</source>
    <translation>勾选或取消勾选(&amp;T)</translation></message>
<message><source>&amp;Undo</source>
    <translation>撤销(&amp;U)</translation></message>
<message><source>&amp;Undo: %1</source>
    <translation>撤销(&amp;U)：%1</translation></message>
<message><source>&amp;View</source>
    <translation>视图(&amp;V)</translation></message>
<message><source>; %1 to look at</source>
    <translation>；%1待查看</translation></message>
<message><source>; %1 to send</source>
    <translation>；%1待发送</translation></message>
<message><source>A JSON object has more keys than the limit of %1.</source>
    <translation>某个 JSON 对象的键数超过了 %1 的上限。</translation></message>
<message><source>A connected app can read and write your entries, memories and notes, but not the private ones. You see what will change before it does.</source>
    <translation>已连接的应用可以读写你的日志、记忆和便签，但不包括私密内容。更改生效前你会先看到。</translation></message>
<message><source>A decision, a fix, or anything else worth finding again.</source>
    <translation>一个决定、一次修复，或任何值得以后再找的事。</translation></message>
<message><source>A file for each record, for Obsidian or git</source>
    <translation>每条记录一个文件，适用于 Obsidian 或 git</translation></message>
<message><source>A file's path</source>
    <translation>文件路径</translation></message>
<message><source>A local memory that you and Claude share.

Store: %1
MIT licence. Built with Qt %2.</source>
    <translation>你与 Claude 共享的本地记忆。

存储：%1
MIT 许可证。使用 Qt %2 构建。</translation></message>
<message><source>A memory and a note have all the keywords.</source>
    <translation>有一条记忆和一条便签包含全部关键词。</translation></message>
<message><source>A memory has all the keywords.</source>
    <translation>有一条记忆包含全部关键词。</translation></message>
<message><source>A memory has to come after its parent.</source>
    <translation>记忆必须排在其上级之后。</translation></message>
<message><source>A memory named "%1" already exists there. Edit that one, or choose another name.</source>
    <translation>那里已有名为“%1”的记忆。请编辑它，或另选名称。</translation></message>
<message><source>A memory that is not here</source>
    <translation>不在此处的记忆</translation></message>
<message><source>A newer Daybook</source>
    <translation>较新的 Daybook</translation></message>
<message><source>A note has all the keywords.</source>
    <translation>有一条便签包含全部关键词。</translation></message>
<message><source>A note is one line for later. Claude sees a project's notes when it works there, and notes with no project everywhere.</source>
    <translation>便签是留待以后的一句话。Claude 在某个项目中工作时会看到该项目的便签，而没有项目的便签在哪里都能看到。</translation></message>
<message><source>A note needs some text.</source>
    <translation>便签需要有内容。</translation></message>
<message><source>A program that is reading or copying the store keeps old pages in %1-wal or among the backups. Purge again when it has ended.</source>
    <translation>有程序正在读取或复制存储，旧数据页仍留在 %1-wal 或备份中。请在它结束后再次清除。</translation></message>
<message><source>A project needs a name.</source>
    <translation>项目需要有名称。</translation></message>
<message><source>A quote in the row on line %1 is never closed.</source>
    <translation>第 %1 行有一个引号没有闭合。</translation></message>
<message><source>A record in %1 is damaged. %2</source>
    <translation>%1 中有一条记录已损坏。%2</translation></message>
<message><source>A record that suggestion %1 is about is not here. Restore it from the trash first.</source>
    <translation>建议 %1 涉及的记录不在这里。请先从回收站恢复。</translation></message>
<message><source>A record was changed meanwhile, so nothing was done. Try again.</source>
    <translation>其间有记录被更改，因此未执行任何操作。请重试。</translation></message>
<message><source>A record's fields must be a JSON object.</source>
    <translation>记录的字段必须是 JSON 对象。</translation></message>
<message><source>A slash does not part names: give each by itself, as in %1.</source>
    <translation>斜杠不用于分隔名称：请分别给出，如 %1。</translation></message>
<message><source>A socket's path can have at most %1 bytes, and %2 is longer. Choose a shorter one with --socket.</source>
    <translation>套接字路径最多 %1 字节，而 %2 更长。请用 --socket 选择更短的路径。</translation></message>
<message><source>A tag</source>
    <translation>标签</translation></message>
<message><source>A tag holds a control character. Remove it.</source>
    <translation>标签含有控制字符。请将其删除。</translation></message>
<message><source>A tag needs a name, without commas.</source>
    <translation>标签需要有名称，且不能含逗号。</translation></message>
<message><source>A temporary file cannot be read.</source>
    <translation>无法读取临时文件。</translation></message>
<message><source>A temporary file cannot be written in %1: %2</source>
    <translation>无法在 %1 中写入临时文件：%2</translation></message>
<message><source>A temporary file cannot be written.</source>
    <translation>无法写入临时文件。</translation></message>
<message><source>Accept</source>
    <translation>接受</translation></message>
<message><source>Accepted a suggestion</source>
    <translation>已接受建议</translation></message>
<message><source>Activity</source>
    <translation>动态</translation></message>
<message><source>Add &amp;Tag…</source>
    <translation>添加标签(&amp;T)…</translation></message>
<message><source>Add a memory</source>
    <translation>添加记忆</translation></message>
<message><source>Add a tag</source>
    <translation>添加标签</translation></message>
<message><source>Add hooks for the brief, hints and capture: %1</source>
    <translation>添加用于简报、提醒和自动记录的钩子：%1</translation></message>
<message><source>Add note</source>
    <translation>添加便签</translation></message>
<message><source>Add tag</source>
    <translation>添加标签</translation></message>
<message><source>Add the journal-&amp;assistant agent</source>
    <translation>添加 journal-assistant 代理(&amp;A)</translation></message>
<message><source>Add the journal-assistant agent: %1</source>
    <translation>添加 journal-assistant 代理：%1</translation></message>
<message><source>Add the server "daybook": %1</source>
    <translation>添加服务器“daybook”：%1</translation></message>
<message><source>Added %1</source>
    <translation>添加了%1</translation></message>
<message><source>Added a memory</source>
    <translation>添加了记忆</translation></message>
<message><source>Added a note</source>
    <translation>添加了便签</translation></message>
<message><source>Added an entry</source>
    <translation>添加了日志</translation></message>
<message><source>Added by %1</source>
    <translation>由 %1 添加</translation></message>
<message><source>Additions</source>
    <translation>添加</translation></message>
<message><source>Address</source>
    <translation>地址</translation></message>
<message><source>Address of the git repository</source>
    <translation>git 仓库的地址</translation></message>
<message><source>Adopted %1</source>
    <translation>接管了 %1</translation></message>
<message><source>Agents</source>
    <translation>代理</translation></message>
<message><source>All</source>
    <translation>全部</translation></message>
<message><source>All &amp;Versions</source>
    <translation>所有版本(&amp;V)</translation></message>
<message><source>All projects</source>
    <translation>所有项目</translation></message>
<message><source>All tags</source>
    <translation>全部标签</translation></message>
<message><source>All versions</source>
    <translation>所有版本</translation></message>
<message><source>Already known: %1.</source>
    <translation>已有：%1。</translation></message>
<message><source>Already up to date.</source>
    <translation>已是最新。</translation></message>
<message><source>Already use Daybook on another computer?</source>
    <translation>已在另一台电脑上使用 Daybook？</translation></message>
<message><source>An MCP client</source>
    <translation>某个 MCP 客户端</translation></message>
<message><source>An entry can replace at most %1 others.</source>
    <translation>一条日志最多可取代 %1 条日志。</translation></message>
<message><source>An entry cannot replace itself.</source>
    <translation>日志不能取代自身。</translation></message>
<message><source>An entry needs a title.</source>
    <translation>日志需要有标题。</translation></message>
<message><source>And %1.</source>
    <translation>以及%1。</translation></message>
<message><source>Another computer</source>
    <translation>另一台电脑</translation></message>
<message><source>Another device withdrew %1.</source>
    <translation>另一台设备撤回了 %1。</translation></message>
<message><source>Another file…</source>
    <translation>其他文件…</translation></message>
<message><source>Another program</source>
    <translation>其他程序</translation></message>
<message><source>Another program has just written to the store. Try again.</source>
    <translation>另一个程序刚刚写入了存储。请重试。</translation></message>
<message><source>Another program has these keys. Choose others.</source>
    <translation>这组按键已被其他程序占用，请另选一组。</translation></message>
<message><source>Another program is listening on %1.</source>
    <translation>另一个程序正在监听 %1。</translation></message>
<message><source>Another sync of this store is still running. Try again when it has ended.</source>
    <translation>此存储的另一次同步仍在进行。请在结束后重试。</translation></message>
<message><source>Any tag</source>
    <translation>任一标签</translation></message>
<message><source>Any time</source>
    <translation>任何时间</translation></message>
<message><source>As added</source>
    <translation>按添加顺序</translation></message>
<message><source>As the &amp;System</source>
    <translation>跟随系统(&amp;S)</translation></message>
<message><source>As the file says</source>
    <translation>以文件为准</translation></message>
<message><source>Asks Claude to save what is worth keeping after this many prompts.</source>
    <translation>每隔这么多条提示，请 Claude 保存值得保留的内容。</translation></message>
<message><source>At a prompt</source>
    <translation>输入提示时</translation></message>
<message><source>At the start of a conversation</source>
    <translation>对话开始时</translation></message>
<message><source>Author</source>
    <translation>作者</translation></message>
<message><source>Automatic capture</source>
    <translation>自动记录</translation></message>
<message><source>Back</source>
    <translation>返回</translation></message>
<message><source>Back to all activity</source>
    <translation>返回全部动态</translation></message>
<message><source>Back up %1, and keep its other settings.</source>
    <translation>备份 %1，并保留其他设置。</translation></message>
<message><source>Back up now</source>
    <translation>立即备份</translation></message>
<message><source>Backed up as %1</source>
    <translation>已备份为 %1</translation></message>
<message><source>Backing up…</source>
    <translation>正在备份…</translation></message>
<message><source>Backups</source>
    <translation>备份</translation></message>
<message><source>Before a merge</source>
    <translation>合并之前</translation></message>
<message><source>Before a restore</source>
    <translation>恢复之前</translation></message>
<message><source>Before an upgrade</source>
    <translation>升级之前</translation></message>
<message><source>Begun at %1</source>
    <translation>开始于 %1</translation></message>
<message><source>Best match</source>
    <translation>最佳匹配</translation></message>
<message><source>Bind a shortcut to “daybook quick-add” in the system's settings.</source>
    <translation>请在系统设置中为“daybook quick-add”绑定快捷键。</translation></message>
<message><source>Both stores changed the same thing (%1). Review in the window has both versions.</source>
    <translation>两个存储更改了同一内容（%1）。窗口的“审阅”中有两个版本。</translation></message>
<message><source>Both words, also inside longer ones</source>
    <translation>同时含有两个词，也可以是较长词的一部分</translation></message>
<message><source>Box to &amp;Tick</source>
    <translation>复选框(&amp;T)</translation></message>
<message><source>Branch</source>
    <translation>分支</translation></message>
<message><source>Brief Claude at the start</source>
    <translation>开始时向 Claude 提供简报</translation></message>
<message><source>Brought back from the trash.</source>
    <translation>已从回收站恢复。</translation></message>
<message><source>By project</source>
    <translation>按项目</translation></message>
<message><source>CSV</source>
    <translation>CSV</translation></message>
<message><source>Calendar</source>
    <translation>日历</translation></message>
<message><source>Cancel</source>
    <translation>取消</translation></message>
<message><source>Cancelled. No backup was made.</source>
    <translation>已取消，未创建备份。</translation></message>
<message><source>Cancelled. Nothing is lost: the store's preparation goes on when it is next used.</source>
    <translation>已取消。没有丢失任何内容：下次使用存储时会继续准备。</translation></message>
<message><source>Cancelled. Nothing was changed.</source>
    <translation>已取消，未作任何更改。</translation></message>
<message><source>Cancelled. Nothing was deleted.</source>
    <translation>已取消，未删除任何内容。</translation></message>
<message><source>Cancelled. Nothing was restored.</source>
    <translation>已取消，未恢复任何内容。</translation></message>
<message><source>Cancelling…</source>
    <translation>正在取消…</translation></message>
<message><source>Cannot connect to %1: %2.</source>
    <translation>无法连接到 %1：%2。</translation></message>
<message><source>Cannot keep a draft in %1: %2</source>
    <translation>无法在 %1 中保存草稿：%2</translation></message>
<message><source>Cannot listen on %1: %2.</source>
    <translation>无法监听 %1：%2。</translation></message>
<message><source>Cannot listen on port %1: %2.</source>
    <translation>无法监听端口 %1：%2。</translation></message>
<message><source>Cannot make the folder %1 for Daybook's clone.</source>
    <translation>无法为 Daybook 的克隆创建文件夹 %1。</translation></message>
<message><source>Cannot reach %1.</source>
    <translation>无法访问 %1。</translation></message>
<message><source>Cannot remove %1: %2</source>
    <translation>无法移除 %1：%2</translation></message>
<message><source>Cannot write %1.</source>
    <translation>无法写入 %1。</translation></message>
<message><source>Cannot write %1: %2</source>
    <translation>无法写入 %1：%2</translation></message>
<message><source>Capture</source>
    <translation>自动记录</translation></message>
<message><source>Capture is off in this project, so Claude is told nothing.</source>
    <translation>此项目已关闭自动记录，因此不会告知 Claude 任何内容。</translation></message>
<message><source>Change</source>
    <translation>更改</translation></message>
<message><source>Change %1 not found.</source>
    <translation>未找到更改 %1。</translation></message>
<message><source>Change %1 not found. The reply to each edit gives its change's id.</source>
    <translation>未找到更改 %1。每次编辑的回复中都有其更改 ID。</translation></message>
<message><source>Change the date</source>
    <translation>更改日期</translation></message>
<message><source>Changed %1</source>
    <translation>更改了%1</translation></message>
<message><source>Changed %1.</source>
    <translation>更改了 %1。</translation></message>
<message><source>Changed entry</source>
    <translation>更改的日志</translation></message>
<message><source>Changed memory</source>
    <translation>更改的记忆</translation></message>
<message><source>Changed note</source>
    <translation>更改的便签</translation></message>
<message><source>Changed on two computers at once</source>
    <translation>在两台电脑上同时被更改</translation></message>
<message><source>Changes</source>
    <translation>更改</translation></message>
<message><source>Change…</source>
    <translation>更改…</translation></message>
<message><source>Check the address; it has not been saved.</source>
    <translation>请检查地址；它尚未保存。</translation></message>
<message><source>Choose a backup</source>
    <translation>选择备份</translation></message>
<message><source>Choose a file from another tool, or drop it on this window.</source>
    <translation>选择其他工具的文件，或将其拖放到此窗口。</translation></message>
<message><source>Choose a folder…</source>
    <translation>选择文件夹…</translation></message>
<message><source>Choose a letter, digit or sign with Ctrl, Alt or the Windows key.</source>
    <translation>请选择字母、数字或符号，并搭配 Ctrl、Alt 或 Windows 键。</translation></message>
<message><source>Choose a store, or name a new one</source>
    <translation>选择存储，或为新存储命名</translation></message>
<message><source>Choose files…</source>
    <translation>选择文件…</translation></message>
<message><source>Choose one in the list, or write a new one.</source>
    <translation>请在列表中选择一条，或新写一条。</translation></message>
<message><source>Claude Code's `claude` program was not found. Install Claude Code, or put its folder on PATH, and try again.</source>
    <translation>未找到 Claude Code 的 `claude` 程序。请安装 Claude Code，或将其文件夹加入 PATH 后重试。</translation></message>
<message><source>Claude can read whatever you import, unless it is marked private.</source>
    <translation>除非标记为私密，否则 Claude 可以读取你导入的所有内容。</translation></message>
<message><source>Claude can see %1 again</source>
    <translation>Claude 又能看到这 %1了</translation></message>
<message><source>Claude can see it again</source>
    <translation>Claude 又能看到它了</translation></message>
<message><source>Claude can use Daybook whether the window is open or not.</source>
    <translation>无论窗口是否打开，Claude 都能使用 Daybook。</translation></message>
<message><source>Claude cannot see or change private records</source>
    <translation>Claude 无法查看或更改私密记录</translation></message>
<message><source>Claude is given this: %1 of at most %2 characters.</source>
    <translation>Claude 会收到以下内容：%1 个字符，最多 %2 个。</translation></message>
<message><source>Claude is told of pinned records when a session starts</source>
    <translation>会话开始时会把置顶的记录告知 Claude</translation></message>
<message><source>Claude then keeps this journal, and looks things up in it.</source>
    <translation>之后 Claude 会记录这本日志，并从中查找信息。</translation></message>
<message><source>Clear the search, then the filters</source>
    <translation>先清除搜索，再清除筛选</translation></message>
<message><source>Close</source>
    <translation>关闭</translation></message>
<message><source>Combine them freely, or ask a question in plain words.</source>
    <translation>可以自由组合，也可以直接用日常语言提问。</translation></message>
<message><source>Command</source>
    <translation>命令</translation></message>
<message><source>Command line</source>
    <translation>命令行</translation></message>
<message><source>Commit</source>
    <translation>提交</translation></message>
<message><source>Commits</source>
    <translation>提交</translation></message>
<message><source>Con&amp;firmed</source>
    <translation>已确认(&amp;F)</translation></message>
<message><source>Confirm</source>
    <translation>确认</translation></message>
<message><source>Confirmed</source>
    <translation>已确认</translation></message>
<message><source>Confirmed %1</source>
    <translation>已确认 %1</translation></message>
<message><source>Conflicts</source>
    <translation>冲突</translation></message>
<message><source>Connect</source>
    <translation>连接</translation></message>
<message><source>Connect %1</source>
    <translation>连接 %1</translation></message>
<message><source>Connect Claude…</source>
    <translation>连接到 Claude…</translation></message>
<message><source>Connect to C&amp;laude…</source>
    <translation>连接到 Claude(&amp;L)…</translation></message>
<message><source>Connect to Claude</source>
    <translation>连接到 Claude</translation></message>
<message><source>Connected</source>
    <translation>已连接</translation></message>
<message><source>Connected. %1</source>
    <translation>已连接。%1</translation></message>
<message><source>Connected. Restart it to load Daybook.</source>
    <translation>已连接。重启它即可加载 Daybook。</translation></message>
<message><source>Connected: %1</source>
    <translation>已连接：%1</translation></message>
<message><source>Connecting…</source>
    <translation>正在连接…</translation></message>
<message><source>Connections</source>
    <translation>连接</translation></message>
<message><source>Connect…</source>
    <translation>连接…</translation></message>
<message><source>Contents unknown</source>
    <translation>内容未知</translation></message>
<message><source>Continue</source>
    <translation>继续</translation></message>
<message><source>Conversation</source>
    <translation>对话</translation></message>
<message><source>Conversation "%1" not found. `daybook conversations` lists them.</source>
    <translation>未找到对话“%1”。`daybook conversations` 可列出所有对话。</translation></message>
<message><source>Conversations</source>
    <translation>对话</translation></message>
<message><source>Copied</source>
    <translation>已复制</translation></message>
<message><source>Copied the new token</source>
    <translation>已复制新令牌</translation></message>
<message><source>Copied the token</source>
    <translation>已复制令牌</translation></message>
<message><source>Copy</source>
    <translation>复制</translation></message>
<message><source>Copy Code: %1</source>
    <translation>复制代码：%1</translation></message>
<message><source>Copy as &amp;Markdown</source>
    <translation>复制为 Markdown(&amp;M)</translation></message>
<message><source>Copy as Markdown</source>
    <translation>复制为 Markdown</translation></message>
<message><source>Copy the token</source>
    <translation>复制令牌</translation></message>
<message><source>Create %1.</source>
    <translation>创建 %1。</translation></message>
<message><source>Ctrl+Enter saves · Esc keeps the draft</source>
    <translation>Ctrl+Enter 保存 · Esc 保留草稿</translation></message>
<message><source>Cu&amp;t</source>
    <translation>剪切(&amp;T)</translation></message>
<message><source>Current</source>
    <translation>现行</translation></message>
<message><source>Current: %1</source>
    <translation>现行：%1</translation></message>
<message><source>Cut a memory first</source>
    <translation>请先剪切一条记忆</translation></message>
<message><source>Daily</source>
    <translation>每日</translation></message>
<message><source>Dark</source>
    <translation>深色</translation></message>
<message><source>Date</source>
    <translation>日期</translation></message>
<message><source>Date: %1</source>
    <translation>日期：%1</translation></message>
<message><source>Dated the first of their month, since they name no day: %1.</source>
    <translation>因未写明具体日期，按当月 1 日处理：%1。</translation></message>
<message><source>Day</source>
    <translation>日</translation></message>
<message><source>Day first: %1</source>
    <translation>日在前：%1</translation></message>
<message><source>Day or month first?</source>
    <translation>日在前还是月在前？</translation></message>
<message><source>Daybook %1</source>
    <translation>Daybook %1</translation></message>
<message><source>Daybook and Claude use %1 from their next start on. Nothing is moved or deleted.</source>
    <translation>Daybook 和 Claude 将从下次启动起使用 %1。不会移动或删除任何内容。</translation></message>
<message><source>Daybook does not export .%1 files. End the name in .db, .json, .md or .csv, or in / for a folder of Markdown files.</source>
    <translation>Daybook 不导出 .%1 文件。名称请以 .db、.json、.md 或 .csv 结尾；以 / 结尾则导出为 Markdown 文件夹。</translation></message>
<message><source>Daybook exports, CSV, Markdown folders, past conversations, or the files of other memories and journals. You see a preview first.</source>
    <translation>Daybook 导出文件、CSV、Markdown 文件夹、过去的对话，或其他记忆与日志工具的文件。导入前会先预览。</translation></message>
<message><source>Daybook is already running for this store, but does not answer.</source>
    <translation>Daybook 已在使用此存储运行，但没有响应。</translation></message>
<message><source>Daybook is taking in your entries and making them searchable. You can cancel below, and go on later.</source>
    <translation>Daybook 正在读入你的日志并建立索引。你可以在下方取消，稍后再继续。</translation></message>
<message><source>Daybook keeps text only. Save the image as a file, and write its path here.</source>
    <translation>Daybook 只保存文本。请把图片存为文件，然后在这里写上路径。</translation></message>
<message><source>Daybook makes one on each day that the store changes.</source>
    <translation>存储有更改的每一天，Daybook 都会创建一个备份。</translation></message>
<message><source>Daybook opened its file in place, and keeps a backup %1.</source>
    <translation>Daybook 已就地打开该文件，并保留了一个%1的备份。</translation></message>
<message><source>Daybook store</source>
    <translation>Daybook 存储</translation></message>
<message><source>Daybook stores (*.db);;All files (*)</source>
    <translation>Daybook 存储 (*.db);;所有文件 (*)</translation></message>
<message><source>Daybook's clone in %1 lacks %2.</source>
    <translation>Daybook 在 %1 中的克隆缺少 %2。</translation></message>
<message><source>Days</source>
    <translation>日</translation></message>
<message><source>Decided</source>
    <translation>已决定</translation></message>
<message><source>Delete</source>
    <translation>删除</translation></message>
<message><source>Delete %1 for good?</source>
    <translation>永久删除%1？</translation></message>
<message><source>Delete Its Entries</source>
    <translation>删除其日志</translation></message>
<message><source>Delete for good</source>
    <translation>永久删除</translation></message>
<message><source>Delete for good…</source>
    <translation>永久删除…</translation></message>
<message><source>Deleted %1 for good</source>
    <translation>已永久删除 %1</translation></message>
<message><source>Deleting is not finished</source>
    <translation>删除尚未完成</translation></message>
<message><source>Details</source>
    <translation>详情</translation></message>
<message><source>Digest</source>
    <translation>摘要</translation></message>
<message><source>Disconnect</source>
    <translation>断开连接</translation></message>
<message><source>Disconnect %1</source>
    <translation>断开 %1</translation></message>
<message><source>Disconnect…</source>
    <translation>断开连接…</translation></message>
<message><source>Dismiss</source>
    <translation>忽略</translation></message>
<message><source>Dismissed a suggestion</source>
    <translation>已忽略建议</translation></message>
<message><source>Done</source>
    <translation>完成</translation></message>
<message><source>Drop files or a folder here</source>
    <translation>将文件或文件夹拖放到这里</translation></message>
<message><source>Drop “%1”</source>
    <translation>去掉“%1”</translation></message>
<message><source>E&amp;ntry</source>
    <translation>日志(&amp;N)</translation></message>
<message><source>E&amp;xport…</source>
    <translation>导出(&amp;X)…</translation></message>
<message><source>Each app sends it as a bearer token. Renewing it locks out all that have the old one.</source>
    <translation>每个应用都将它作为 Bearer 令牌发送。更换后，持有旧令牌的应用都将无法访问。</translation></message>
<message><source>Each conversation of a connected agent is listed here, with what it was told, what it read and what it wrote.</source>
    <translation>已连接代理的每个对话都会列在这里，包括它被告知了什么、读了什么、写了什么。</translation></message>
<message><source>Each is listed once Claude has worked in it.</source>
    <translation>Claude 在某个仓库中工作过之后，它就会列在这里。</translation></message>
<message><source>Earlier</source>
    <translation>更早</translation></message>
<message><source>Earlier year</source>
    <translation>上一年</translation></message>
<message><source>Edit</source>
    <translation>编辑</translation></message>
<message><source>Edit F&amp;iles</source>
    <translation>编辑相关文件(&amp;I)</translation></message>
<message><source>Edit Files</source>
    <translation>编辑相关文件</translation></message>
<message><source>Edit the Markdown</source>
    <translation>编辑 Markdown</translation></message>
<message><source>Edited</source>
    <translation>编辑时间</translation></message>
<message><source>Edited %1</source>
    <translation>编辑了%1</translation></message>
<message><source>Edited a memory</source>
    <translation>编辑了记忆</translation></message>
<message><source>Edited a note</source>
    <translation>编辑了便签</translation></message>
<message><source>Edited an entry</source>
    <translation>编辑了日志</translation></message>
<message><source>Editing</source>
    <translation>编辑中</translation></message>
<message><source>Editing note %1</source>
    <translation>正在编辑便签 %1</translation></message>
<message><source>Edits</source>
    <translation>编辑</translation></message>
<message><source>Empty</source>
    <translation>空</translation></message>
<message><source>Empty…</source>
    <translation>清空…</translation></message>
<message><source>Entries</source>
    <translation>日志</translation></message>
<message><source>Entries about that file, or any below that folder</source>
    <translation>关于该文件或该文件夹下任何文件的日志</translation></message>
<message><source>Entries by project</source>
    <translation>各项目的日志数</translation></message>
<message><source>Entries of that project</source>
    <translation>该项目的日志</translation></message>
<message><source>Entries of that time; also “january 2024” or “since monday”</source>
    <translation>该时段的日志；也可写“上周”或“2024年1月”</translation></message>
<message><source>Entries on each day of a year</source>
    <translation>一年中每天的日志数</translation></message>
<message><source>Entries over time</source>
    <translation>日志数随时间的变化</translation></message>
<message><source>Entries with that tag</source>
    <translation>带有该标签的日志</translation></message>
<message><source>Entries without that word</source>
    <translation>不含该词的日志</translation></message>
<message><source>Entries, for a spreadsheet</source>
    <translation>日志，用于电子表格</translation></message>
<message><source>Entry %1</source>
    <translation>日志 %1</translation></message>
<message><source>Entry %1 cannot replace entry %2, which comes after it: that would make a circle. To go back to an earlier decision, add an entry that replaces the latest.</source>
    <translation>日志 %1 不能取代排在它之后的日志 %2，否则会形成循环。要回到先前的决定，请添加一条取代最新日志的日志。</translation></message>
<message><source>Erasing…</source>
    <translation>正在清除…</translation></message>
<message><source>Every field, for scripts and other programs</source>
    <translation>所有字段，用于脚本和其他程序</translation></message>
<message><source>Everyone</source>
    <translation>所有人</translation></message>
<message><source>Everything</source>
    <translation>全部</translation></message>
<message><source>Everything goes back to how it was then. The present store is kept beside the backups, so you can return to it.</source>
    <translation>一切都会回到当时的状态。当前存储会保存在备份旁边，以便随时返回。</translation></message>
<message><source>Export</source>
    <translation>导出</translation></message>
<message><source>Export to</source>
    <translation>导出到</translation></message>
<message><source>Exported</source>
    <translation>已导出</translation></message>
<message><source>Exporting…</source>
    <translation>正在导出…</translation></message>
<message><source>Export…</source>
    <translation>导出…</translation></message>
<message><source>F&amp;ormat</source>
    <translation>格式(&amp;O)</translation></message>
<message><source>Fi&amp;lter</source>
    <translation>筛选(&amp;L)</translation></message>
<message><source>Files</source>
    <translation>文件</translation></message>
<message><source>Files that are gone</source>
    <translation>文件已不存在</translation></message>
<message><source>Files that are not Markdown were left out (%1).</source>
    <translation>已略过非 Markdown 文件（%1）。</translation></message>
<message><source>Files: %1</source>
    <translation>文件：%1</translation></message>
<message><source>Filter by &amp;Date…</source>
    <translation>按日期筛选(&amp;D)…</translation></message>
<message><source>Filter by date</source>
    <translation>按日期筛选</translation></message>
<message><source>Filter memories</source>
    <translation>筛选记忆</translation></message>
<message><source>Filters and saved searches</source>
    <translation>筛选和已保存的搜索</translation></message>
<message><source>Find and Rep&amp;lace in the Text</source>
    <translation>在正文中查找和替换(&amp;L)</translation></message>
<message><source>Find in the text</source>
    <translation>在正文中查找</translation></message>
<message><source>Finished deleting</source>
    <translation>删除完成</translation></message>
<message><source>First commit %1</source>
    <translation>首次提交 %1</translation></message>
<message><source>For apps on this computer that cannot start a program, as in a container. It lasts while Daybook runs.</source>
    <translation>供本机上无法启动程序的应用使用，例如容器中的应用。仅在 Daybook 运行时有效。</translation></message>
<message><source>For example</source>
    <translation>例如</translation></message>
<message><source>For the brief, hints and capture, approve Daybook's hooks in Codex with /hooks.</source>
    <translation>要使用简报、提醒和自动记录，请在 Codex 中用 /hooks 批准 Daybook 的钩子。</translation></message>
<message><source>Found on this computer</source>
    <translation>在这台电脑上找到</translation></message>
<message><source>From a newer Daybook</source>
    <translation>来自较新的 Daybook</translation></message>
<message><source>Gemini CLI does not trust %1, so it will not start Daybook there. Trust the folder when it asks, or with /permissions.</source>
    <translation>Gemini CLI 不信任 %1，因此不会在那里启动 Daybook。请在它询问时或用 /permissions 信任该文件夹。</translation></message>
<message><source>Gemini CLI starts Daybook only in folders that you trust, and you trust none yet. It asks when you start it in one.</source>
    <translation>Gemini CLI 只在你信任的文件夹中启动 Daybook，而你还没有信任任何文件夹。在文件夹中启动它时，它会询问你。</translation></message>
<message><source>General</source>
    <translation>通用</translation></message>
<message><source>Git remote</source>
    <translation>Git 远程仓库</translation></message>
<message><source>Give a name that exists to merge the two.</source>
    <translation>填写已有的名称即可将两者合并。</translation></message>
<message><source>Give each of your machines the same repository, empty to begin with. Daybook reaches it through git, with the credentials that git already has.</source>
    <translation>为你的每台电脑指定同一个仓库，起初应为空。Daybook 通过 git 访问它，使用 git 已有的凭据。</translation></message>
<message><source>Give the new name to earlier entries and notes too</source>
    <translation>同时更改已有日志和便签的项目名</translation></message>
<message><source>Go to a record or a command</source>
    <translation>跳转到记录或命令</translation></message>
<message><source>Gone: %1</source>
    <translation>已不存在：%1</translation></message>
<message><source>Handoff</source>
    <translation>交接</translation></message>
<message><source>Have the plugin start %1 on the store %2.</source>
    <translation>让插件使用存储 %2 启动 %1。</translation></message>
<message><source>Here you settle what an agent suggests for a confirmed record, conflicts between computers, records whose files are gone, and likely duplicates.</source>
    <translation>在这里处理代理对已确认记录的建议、电脑之间的冲突、文件已不存在的记录，以及疑似重复的内容。</translation></message>
<message><source>Hid %1 from Claude</source>
    <translation>已对 Claude 隐藏 %1</translation></message>
<message><source>Hidden from Claude</source>
    <translation>已对 Claude 隐藏</translation></message>
<message><source>Hide D&amp;one Notes</source>
    <translation>隐藏已完成的便签(&amp;O)</translation></message>
<message><source>Hide done</source>
    <translation>隐藏已完成</translation></message>
<message><source>Hide from Claude, or show</source>
    <translation>对 Claude 隐藏或显示</translation></message>
<message><source>Hints at failures</source>
    <translation>命令失败时的提醒</translation></message>
<message><source>Hints at files</source>
    <translation>读取文件时的提醒</translation></message>
<message><source>Hints at prompts</source>
    <translation>输入提示时的提醒</translation></message>
<message><source>How the record stands</source>
    <translation>记录的现状</translation></message>
<message><source>How to &amp;Search</source>
    <translation>如何搜索(&amp;S)</translation></message>
<message><source>How to search</source>
    <translation>如何搜索</translation></message>
<message><source>If the file has another encoding, name it with daybook import --encoding.</source>
    <translation>如果文件使用其他编码，请用 daybook import --encoding 指定。</translation></message>
<message><source>If you have a backup or an export, `daybook restore FILE` goes back to it.</source>
    <translation>如果你有备份或导出文件，可用 `daybook restore FILE` 恢复。</translation></message>
<message><source>Import</source>
    <translation>导入</translation></message>
<message><source>Import (%1)</source>
    <translation>导入（%1）</translation></message>
<message><source>Import a Markdown folder</source>
    <translation>导入 Markdown 文件夹</translation></message>
<message><source>Import as</source>
    <translation>导入为</translation></message>
<message><source>Import files</source>
    <translation>导入文件</translation></message>
<message><source>Import new conversations from now on</source>
    <translation>从现在起自动导入新对话</translation></message>
<message><source>Import what you have</source>
    <translation>导入已有内容</translation></message>
<message><source>Imported</source>
    <translation>已导入</translation></message>
<message><source>Imported %1</source>
    <translation>导入了 %1</translation></message>
<message><source>Imported history is left out. Search for source:git or source:conversation to list it.</source>
    <translation>未列出导入的历史。搜索 source:git 或 source:conversation 即可查看。</translation></message>
<message><source>Importing…</source>
    <translation>正在导入…</translation></message>
<message><source>Imports</source>
    <translation>导入</translation></message>
<message><source>Import…</source>
    <translation>导入…</translation></message>
<message><source>In Review</source>
    <translation>待审阅</translation></message>
<message><source>In a text</source>
    <translation>在正文中</translation></message>
<message><source>In all: %1.</source>
    <translation>总计：%1。</translation></message>
<message><source>In the journal's list</source>
    <translation>在日志列表中</translation></message>
<message><source>In the trash</source>
    <translation>在回收站中</translation></message>
<message><source>In use</source>
    <translation>使用中</translation></message>
<message><source>Include private records</source>
    <translation>包含私密记录</translation></message>
<message><source>Indent a list or code</source>
    <translation>缩进列表或代码</translation></message>
<message><source>Inside</source>
    <translation>位于</translation></message>
<message><source>Insights</source>
    <translation>回顾</translation></message>
<message><source>Install Git for Windows, for example with: winget install Git.Git</source>
    <translation>请安装 Git for Windows，例如运行：winget install Git.Git</translation></message>
<message><source>Install git, for example with: xcode-select --install</source>
    <translation>请安装 git，例如运行：xcode-select --install</translation></message>
<message><source>Install git.</source>
    <translation>请安装 git。</translation></message>
<message><source>It cannot be moved there</source>
    <translation>无法移到那里</translation></message>
<message><source>It cannot be opened: %1.</source>
    <translation>无法打开：%1。</translation></message>
<message><source>It changed while it was being read.</source>
    <translation>它在读取期间发生了变化。</translation></message>
<message><source>It does not tell Daybook which project is open</source>
    <translation>它不会告诉 Daybook 当前打开的是哪个项目</translation></message>
<message><source>It has been edited since. Accepting keeps that, and puts the suggestion below it.</source>
    <translation>此后它已被编辑。接受时会保留这些编辑，并把建议放在下方。</translation></message>
<message><source>It has been edited since. This is how it reads now.</source>
    <translation>此后它已被编辑。这是它现在的内容。</translation></message>
<message><source>It has more cells than the header. Put quotes around a text that holds the separator.</source>
    <translation>它的单元格比表头多。请给含有分隔符的文本加上引号。</translation></message>
<message><source>It has no Markdown files, unless in what git ignores: %1. Import one of those by its own name.</source>
    <translation>除了被 git 忽略的位置，其中没有 Markdown 文件：%1。请直接导入其中之一。</translation></message>
<message><source>It has no children.</source>
    <translation>它没有下级。</translation></message>
<message><source>It has no date.</source>
    <translation>它没有日期。</translation></message>
<message><source>It has the tools but no brief, hints or capture, because %1 in %2 turns hooks off.</source>
    <translation>它可以使用工具，但没有简报、提醒和自动记录，因为 %2 中的 %1 关闭了钩子。</translation></message>
<message><source>It has the tools, but not the hooks for the brief, hints and capture</source>
    <translation>它可以使用工具，但没有用于简报、提醒和自动记录的钩子</translation></message>
<message><source>It holds bytes that are not UTF-8. %1</source>
    <translation>其中含有非 UTF-8 的字节。%1</translation></message>
<message><source>It holds from the next start. Chinese and Japanese are model-translated.</source>
    <translation>下次启动时生效。中文和日文由模型翻译。</translation></message>
<message><source>It holds more files than the limit of %1.</source>
    <translation>其中的文件数超过了 %1 的上限。</translation></message>
<message><source>It holds no JSON object.</source>
    <translation>其中没有 JSON 对象。</translation></message>
<message><source>It holds no prompt that a person typed.</source>
    <translation>其中没有由人输入的提示。</translation></message>
<message><source>It holds no records.</source>
    <translation>其中没有记录。</translation></message>
<message><source>It holds packages, or is nested too deep.</source>
    <translation>其中是软件包，或嵌套过深。</translation></message>
<message><source>It is JSON, but not that of Daybook, h-memory-mcp-server, notes-tool, server-memory, engram, Day One or jrnl.</source>
    <translation>它是 JSON，但不是 Daybook、h-memory-mcp-server、notes-tool、server-memory、engram、Day One 或 jrnl 的格式。</translation></message>
<message><source>It is a Markdown document that Daybook wrote for reading. Import a .db, .json, .csv or folder export instead.</source>
    <translation>这是 Daybook 生成的供阅读的 Markdown 文档。请改为导入 .db、.json、.csv 或文件夹形式的导出。</translation></message>
<message><source>It is a database, but not of Daybook, claude-journal-mcp or claude-mem.</source>
    <translation>它是数据库，但不属于 Daybook、claude-journal-mcp 或 claude-mem。</translation></message>
<message><source>It is a folder without Markdown files. If it is a journal of jrnl's, export it first: %1</source>
    <translation>此文件夹中没有 Markdown 文件。如果它是 jrnl 的日志，请先导出：%1</translation></message>
<message><source>It is a line of text, not a row of the table.</source>
    <translation>这是一行文字，不是表格的一行。</translation></message>
<message><source>It is a link.</source>
    <translation>它是一个链接。</translation></message>
<message><source>It is a pipe or a device. Save its content to a file first.</source>
    <translation>它是管道或设备。请先把内容保存到文件。</translation></message>
<message><source>It is a workbook or an archive that is cut short, damaged or protected by a password. Save a workbook as CSV.</source>
    <translation>它是不完整、已损坏或有密码保护的工作簿或压缩包。工作簿请另存为 CSV。</translation></message>
<message><source>It is a workbook, or an archive other than Day One's. Save a workbook as CSV, and unpack an archive.</source>
    <translation>它是工作簿，或不是 Day One 的压缩包。工作簿请另存为 CSV，压缩包请先解压。</translation></message>
<message><source>It is an encrypted jrnl journal. Export it first: %1</source>
    <translation>它是加密的 jrnl 日志。请先导出：%1</translation></message>
<message><source>It is below the limit of %1 levels.</source>
    <translation>它超出了 %1 层的上限。</translation></message>
<message><source>It is compressed. Unpack it with `zstd -d`.</source>
    <translation>它已压缩。请用 `zstd -d` 解压。</translation></message>
<message><source>It is cut short, or unpacks to more than the limit of %1.</source>
    <translation>它不完整，或解压后超过 %1 的上限。</translation></message>
<message><source>It is empty.</source>
    <translation>它是空的。</translation></message>
<message><source>It is in a list that this Daybook does not know, and lacks a uid or a kind of its own.</source>
    <translation>它位于此版本 Daybook 不认识的列表中，且缺少自己的 uid 或类型。</translation></message>
<message><source>It is in the trash.</source>
    <translation>它在回收站中。</translation></message>
<message><source>It is larger than the limit of %1 for a text file. Split it.</source>
    <translation>它超过了文本文件 %1 的上限。请拆分。</translation></message>
<message><source>It is longer than the limit of %1 for a line.</source>
    <translation>它超过了单行 %1 的上限。</translation></message>
<message><source>It is longer than the limit of %1 for one text.</source>
    <translation>它超过了单篇文本 %1 的上限。</translation></message>
<message><source>It is neither JSON nor a jrnl journal, whose entries start with a line such as [2025-04-03 14:30] Title.</source>
    <translation>它既不是 JSON，也不是 jrnl 日志（其条目以 [2025-04-03 14:30] 标题 这样的行开头）。</translation></message>
<message><source>It is neither an entity nor a relation.</source>
    <translation>它既不是实体也不是关系。</translation></message>
<message><source>It is no conversation of Claude Code, Codex or Gemini CLI.</source>
    <translation>它不是 Claude Code、Codex 或 Gemini CLI 的对话。</translation></message>
<message><source>It is not a JSON object.</source>
    <translation>它不是 JSON 对象。</translation></message>
<message><source>It is not a plain file, or its name is not UTF-8.</source>
    <translation>它不是普通文件，或其名称不是 UTF-8。</translation></message>
<message><source>It is not a whole line of JSON.</source>
    <translation>它不是完整的一行 JSON。</translation></message>
<message><source>It is not an object.</source>
    <translation>它不是对象。</translation></message>
<message><source>It is not in a git repository.</source>
    <translation>它不在 git 仓库中。</translation></message>
<message><source>It is not listed again</source>
    <translation>不会再列出</translation></message>
<message><source>It is not text in %1. %2</source>
    <translation>它不是 %1 编码的文本。%2</translation></message>
<message><source>It is not text in an encoding that can be told. %1</source>
    <translation>无法判断它是哪种编码的文本。%1</translation></message>
<message><source>It is not valid TOML at line %1: %2</source>
    <translation>第 %1 行不是有效的 TOML：%2</translation></message>
<message><source>It is the store itself.</source>
    <translation>它就是存储本身。</translation></message>
<message><source>It leaves out %1.</source>
    <translation>未包含 %1。</translation></message>
<message><source>It read</source>
    <translation>读取的内容</translation></message>
<message><source>It relates from "%1", which is no entity.</source>
    <translation>它的起点“%1”不是实体。</translation></message>
<message><source>It replaces the earlier one</source>
    <translation>用它取代较早的一条</translation></message>
<message><source>It starts empty: to bring your records along, import %1 into it.</source>
    <translation>它起初是空的：要带上你的记录，请把 %1 导入其中。</translation></message>
<message><source>It was changed here during the import.</source>
    <translation>导入期间它在这里被更改了。</translation></message>
<message><source>It was deleted in engram.</source>
    <translation>它已在 engram 中删除。</translation></message>
<message><source>It was not found.</source>
    <translation>未找到。</translation></message>
<message><source>It was told</source>
    <translation>被告知的内容</translation></message>
<message><source>It was told nothing, and read and wrote nothing.</source>
    <translation>它没有被告知任何内容，也没有读写任何内容。</translation></message>
<message><source>It was written by a newer Daybook (format %1; this one reads up to %2). Update Daybook to import it.</source>
    <translation>它由较新的 Daybook 写入（格式 %1；本版本最高支持 %2）。请更新 Daybook 后再导入。</translation></message>
<message><source>It works in every program while Daybook runs.</source>
    <translation>Daybook 运行时，在任何程序中都可使用。</translation></message>
<message><source>It wrote</source>
    <translation>写入的内容</translation></message>
<message><source>Its "%1" is not an object.</source>
    <translation>其“%1”不是对象。</translation></message>
<message><source>Its "hooks" are not an object with a list for each event.</source>
    <translation>其中的“hooks”不是为每个事件提供一个列表的对象。</translation></message>
<message><source>Its Markdown files were not read. Import their folder, such as memory, by itself.</source>
    <translation>未读取其中的 Markdown 文件。请单独导入它们所在的文件夹，例如 memory。</translation></message>
<message><source>Its columns are %1. Name the one that holds the text "title" or "description".</source>
    <translation>它的列为 %1。请把存放文本的列命名为“title”或“description”。</translation></message>
<message><source>Its created_at_epoch is not a time.</source>
    <translation>其 created_at_epoch 不是时间。</translation></message>
<message><source>Its format is not one that Daybook knows. A table needs a header row that names its columns, such as date, title, description, project and tags, with commas, semicolons or tabs between them.</source>
    <translation>Daybook 不认识它的格式。表格需要有表头行来标明各列，如 date、title、description、project 和 tags，并以逗号、分号或制表符分隔。</translation></message>
<message><source>Its front matter cannot be read: %1.</source>
    <translation>无法读取其 front matter：%1。</translation></message>
<message><source>Its name is not available.</source>
    <translation>其名称不可用。</translation></message>
<message><source>Its properties and other fields are past the limit of %1 keys or %2.</source>
    <translation>其属性和其他字段超过了 %1 个键或 %2 的上限。</translation></message>
<message><source>Its quotes do not pair up, as far as line %1. Double a quote in a cell.</source>
    <translation>到第 %1 行为止，引号没有成对。单元格中的引号请写两次。</translation></message>
<message><source>Its servers are not written as [mcp_servers.NAME] tables, so an edit could harm other settings.</source>
    <translation>其服务器不是以 [mcp_servers.NAME] 表的形式书写的，编辑可能会破坏其他设置。</translation></message>
<message><source>Its text is gone for good.</source>
    <translation>其文本已被永久删除。</translation></message>
<message><source>JSON</source>
    <translation>JSON</translation></message>
<message><source>Journal</source>
    <translation>日志</translation></message>
<message><source>Keep This Search in the Sidebar</source>
    <translation>将此搜索保留在侧边栏</translation></message>
<message><source>Keep both</source>
    <translation>两者都保留</translation></message>
<message><source>Keep mine</source>
    <translation>保留我的</translation></message>
<message><source>Keep on this machine</source>
    <translation>只保留在本机</translation></message>
<message><source>Keep the one in use</source>
    <translation>保留使用中的</translation></message>
<message><source>Keeps later prompts, the task list and failed commands until the conversation ends, to carry on after /clear.</source>
    <translation>在对话结束前保留后续提示、任务清单和失败的命令，以便在 /clear 之后继续。</translation></message>
<message><source>Kept for a newer Daybook, since this one does not know their kind: %1.</source>
    <translation>此版本不认识其类型，已为较新的 Daybook 保留：%1。</translation></message>
<message><source>Keyboard shortcuts</source>
    <translation>键盘快捷键</translation></message>
<message><source>Known since %1</source>
    <translation>自 %1 起已知</translation></message>
<message><source>Language</source>
    <translation>语言</translation></message>
<message><source>Last 7 days</source>
    <translation>最近 7 天</translation></message>
<message><source>Last month</source>
    <translation>上个月</translation></message>
<message><source>Last synced %1</source>
    <translation>上次同步：%1</translation></message>
<message><source>Last week</source>
    <translation>上周</translation></message>
<message><source>Later</source>
    <translation>更晚</translation></message>
<message><source>Later changes build on this</source>
    <translation>之后的更改以此为基础</translation></message>
<message><source>Later year</source>
    <translation>下一年</translation></message>
<message><source>Least read</source>
    <translation>读取最少</translation></message>
<message><source>Leave the text</source>
    <translation>离开正文</translation></message>
<message><source>Left %1 that the person has confirmed; a suggestion waits for each.</source>
    <translation>保留了 %1，因为用户已确认；每条都有一个待处理的建议。</translation></message>
<message><source>Left out %1 that would replace what the person has confirmed. The person can import the file in the window or on the command line.</source>
    <translation>略过了会取代用户已确认内容的 %1。用户可以在窗口或命令行中导入该文件。</translation></message>
<message><source>Left out, since git ignores them: %1.</source>
    <translation>因被 git 忽略而略过：%1。</translation></message>
<message><source>Left out: %1.</source>
    <translation>已略过：%1。</translation></message>
<message><source>Less</source>
    <translation>少</translation></message>
<message><source>Light</source>
    <translation>浅色</translation></message>
<message><source>Likely duplicates</source>
    <translation>疑似重复</translation></message>
<message><source>Line %1 holds bytes that are not %2. %3</source>
    <translation>第 %1 行含有非 %2 的字节。%3</translation></message>
<message><source>Line %1 of %2 in the remote is damaged; everything else was synced. The device that wrote the file mends it at its next sync. If that device is gone, delete the file from the remote, and the others will send what they have of it.</source>
    <translation>远程仓库中 %2 的第 %1 行已损坏；其余内容均已同步。写入该文件的设备会在下次同步时修复它。如果该设备已不再使用，请从远程仓库删除该文件，其他设备会补发各自拥有的部分。</translation></message>
<message><source>Link to a record</source>
    <translation>链接到记录</translation></message>
<message><source>Linked from</source>
    <translation>反向链接</translation></message>
<message><source>Linked from %1</source>
    <translation>反向链接：%1</translation></message>
<message><source>Links</source>
    <translation>链接</translation></message>
<message><source>Links to %1</source>
    <translation>链接到 %1</translation></message>
<message><source>List or search to see the ids that exist.</source>
    <translation>请列出或搜索以查看现有的 ID。</translation></message>
<message><source>Location</source>
    <translation>位置</translation></message>
<message><source>Longest unchanged</source>
    <translation>最久未更改</translation></message>
<message><source>Longest unread</source>
    <translation>最久未读取</translation></message>
<message><source>MMM yyyy</source>
    <translation>yyyy年M月</translation></message>
<message><source>MMMM yyyy</source>
    <translation>yyyy年M月</translation></message>
<message><source>Made a suggestion</source>
    <translation>提出了建议</translation></message>
<message><source>Made on request</source>
    <translation>手动创建</translation></message>
<message><source>Mark as &amp;Current Again</source>
    <translation>重新标记为现行(&amp;C)</translation></message>
<message><source>Mark as Do&amp;ne</source>
    <translation>标记为完成(&amp;N)</translation></message>
<message><source>Mark as Replaced &amp;By…</source>
    <translation>标记为已被取代(&amp;B)…</translation></message>
<message><source>Mark as To D&amp;o</source>
    <translation>标记为待办(&amp;O)</translation></message>
<message><source>Markdown document</source>
    <translation>Markdown 文档</translation></message>
<message><source>Markdown folder</source>
    <translation>Markdown 文件夹</translation></message>
<message><source>Marked %1 as current</source>
    <translation>已将 %1标记为现行</translation></message>
<message><source>Marked %1 as done</source>
    <translation>已将 %1标记为完成</translation></message>
<message><source>Marked %1 as replaced</source>
    <translation>已将 %1标记为已被取代</translation></message>
<message><source>Marked %1 as to do</source>
    <translation>已将 %1标记为待办</translation></message>
<message><source>Marked the earlier entry as replaced</source>
    <translation>已将较早的日志标记为已被取代</translation></message>
<message><source>Matches</source>
    <translation>匹配项</translation></message>
<message><source>Memories</source>
    <translation>记忆</translation></message>
<message><source>Memories are what stays true: your preferences, how a project is built, who is who. Ask Claude to remember something, and it shows up here.</source>
    <translation>记忆是长期成立的事：你的偏好、项目的构建方式、谁是谁。让 Claude 记住某件事，它就会出现在这里。</translation></message>
<message><source>Memories can be nested at most %1 levels deep.</source>
    <translation>记忆最多可嵌套 %1 层。</translation></message>
<message><source>Memories go inside</source>
    <translation>记忆放入</translation></message>
<message><source>Memory</source>
    <translation>记忆</translation></message>
<message><source>Memory "%1" not found under %2. %3</source>
    <translation>在 %2 下未找到记忆“%1”。%3</translation></message>
<message><source>Merge</source>
    <translation>合并</translation></message>
<message><source>Merged %1</source>
    <translation>合并了 %1</translation></message>
<message><source>Merging that file is not available here. The person can import it in the Daybook window.</source>
    <translation>此处无法合并该文件。用户可以在 Daybook 窗口中导入它。</translation></message>
<message><source>Month</source>
    <translation>月</translation></message>
<message><source>Month first: %1</source>
    <translation>月在前：%1</translation></message>
<message><source>Months</source>
    <translation>月</translation></message>
<message><source>More</source>
    <translation>多</translation></message>
<message><source>More actions</source>
    <translation>更多操作</translation></message>
<message><source>Most read</source>
    <translation>读取最多</translation></message>
<message><source>Move</source>
    <translation>移动</translation></message>
<message><source>Move %1</source>
    <translation>移动 %1</translation></message>
<message><source>Move to the Top &amp;Level</source>
    <translation>移到顶层(&amp;L)</translation></message>
<message><source>Moved %1</source>
    <translation>移动了%1</translation></message>
<message><source>Moved %1 to no project</source>
    <translation>已将 %1移出项目</translation></message>
<message><source>Moved %1 to the trash</source>
    <translation>已将 %1移到回收站</translation></message>
<message><source>Moved %1 to “%2”</source>
    <translation>已将 %1移到“%2”</translation></message>
<message><source>Moved into “%1”</source>
    <translation>已移入“%1”</translation></message>
<message><source>Moved the entries of “%1” to the trash</source>
    <translation>已将“%1”的日志移到回收站</translation></message>
<message><source>Moved to the top level</source>
    <translation>已移到顶层</translation></message>
<message><source>Moved to the trash.</source>
    <translation>已移到回收站。</translation></message>
<message><source>Name</source>
    <translation>名称</translation></message>
<message><source>Name the new folder</source>
    <translation>为新文件夹命名</translation></message>
<message><source>Name the project whose entries should go.</source>
    <translation>请指定要删除其日志的项目。</translation></message>
<message><source>Name the project.</source>
    <translation>请指定项目。</translation></message>
<message><source>Nearly the same as %1</source>
    <translation>与%1 几乎相同</translation></message>
<message><source>Never</source>
    <translation>从不</translation></message>
<message><source>New</source>
    <translation>新</translation></message>
<message><source>New entry</source>
    <translation>新日志</translation></message>
<message><source>New memory</source>
    <translation>新记忆</translation></message>
<message><source>New name</source>
    <translation>新名称</translation></message>
<message><source>New note</source>
    <translation>新便签</translation></message>
<message><source>Newest</source>
    <translation>最新</translation></message>
<message><source>Next</source>
    <translation>下一个</translation></message>
<message><source>Next part</source>
    <translation>下一部分</translation></message>
<message><source>No</source>
    <translation>否</translation></message>
<message><source>No activity yet</source>
    <translation>还没有动态</translation></message>
<message><source>No backups yet</source>
    <translation>还没有备份</translation></message>
<message><source>No conversations yet</source>
    <translation>还没有对话</translation></message>
<message><source>No entries yet</source>
    <translation>还没有日志</translation></message>
<message><source>No entry has a project yet.</source>
    <translation>还没有日志带有项目。</translation></message>
<message><source>No entry has a tag yet.</source>
    <translation>还没有日志带有标签。</translation></message>
<message><source>No entry has all of these words. These come closest.</source>
    <translation>没有日志包含所有这些词。以下是最接近的。</translation></message>
<message><source>No entry has the tag "%1".</source>
    <translation>没有日志带有标签“%1”。</translation></message>
<message><source>No entry is open</source>
    <translation>未打开日志</translation></message>
<message><source>No entry or memory is called “%1” yet.</source>
    <translation>还没有名为“%1”的日志或记忆。</translation></message>
<message><source>No hint. Daybook stays silent unless a record clearly bears on the prompt and is not in the brief.</source>
    <translation>没有提醒。除非某条记录明显与提示相关且不在简报中，否则 Daybook 保持沉默。</translation></message>
<message><source>No longer confirmed</source>
    <translation>已取消确认</translation></message>
<message><source>No longer confirmed: %1</source>
    <translation>已取消确认：%1</translation></message>
<message><source>No memories yet</source>
    <translation>还没有记忆</translation></message>
<message><source>No memory has all of these words in its name, content or tags. Try fewer.</source>
    <translation>没有记忆的名称、内容或标签包含所有这些词。请少用几个词。</translation></message>
<message><source>No notes</source>
    <translation>没有便签</translation></message>
<message><source>No project</source>
    <translation>无项目</translation></message>
<message><source>No reminders and no automatic entries.</source>
    <translation>不提醒，也不自动写日志。</translation></message>
<message><source>No repositories yet</source>
    <translation>还没有仓库</translation></message>
<message><source>No status</source>
    <translation>无状态</translation></message>
<message><source>None yet. One is made on each day that the store changes.</source>
    <translation>还没有。存储有更改的每一天都会创建一个。</translation></message>
<message><source>Not connected</source>
    <translation>未连接</translation></message>
<message><source>Not found on this computer</source>
    <translation>在这台电脑上未找到</translation></message>
<message><source>Not in use</source>
    <translation>未使用</translation></message>
<message><source>Not saved</source>
    <translation>未保存</translation></message>
<message><source>Not saved, but kept as a draft. %1</source>
    <translation>未保存，但已保留为草稿。%1</translation></message>
<message><source>Not serving</source>
    <translation>未提供服务</translation></message>
<message><source>Not synced with %1 yet</source>
    <translation>尚未与 %1 同步</translation></message>
<message><source>Not synced yet</source>
    <translation>尚未同步</translation></message>
<message><source>Not useful</source>
    <translation>没有帮助</translation></message>
<message><source>Note</source>
    <translation>便签</translation></message>
<message><source>Note %1</source>
    <translation>便签 %1</translation></message>
<message><source>Notes</source>
    <translation>便签</translation></message>
<message><source>Nothing can be written in %1. Check that it is neither read-only nor full.</source>
    <translation>无法在 %1 中写入。请检查它是否只读或已满。</translation></message>
<message><source>Nothing in it could be read. %1</source>
    <translation>无法读取其中的任何内容。%1</translation></message>
<message><source>Nothing in it could be read:</source>
    <translation>无法读取其中的任何内容：</translation></message>
<message><source>Nothing is listening on %1.</source>
    <translation>没有程序在监听 %1。</translation></message>
<message><source>Nothing is lost. It goes on from here when you continue, or when the store is next used.</source>
    <translation>没有丢失任何内容。点击继续或下次使用存储时，会从这里接着进行。</translation></message>
<message><source>Nothing is stored by itself in these, and Claude gets no brief.</source>
    <translation>这些项目中不会自动保存任何内容，Claude 也不会收到简报。</translation></message>
<message><source>Nothing matches</source>
    <translation>没有匹配项</translation></message>
<message><source>Nothing new to import</source>
    <translation>没有可导入的新内容</translation></message>
<message><source>Nothing passed</source>
    <translation>没有往来</translation></message>
<message><source>Nothing selected</source>
    <translation>未选择</translation></message>
<message><source>Nothing to count yet</source>
    <translation>还没有可统计的内容</translation></message>
<message><source>Nothing to undo here. Activity can revert any earlier change.</source>
    <translation>这里没有可撤销的操作。更早的更改可在“动态”中还原。</translation></message>
<message><source>Nothing waits for you</source>
    <translation>没有待处理的事项</translation></message>
<message><source>Nothing was exported</source>
    <translation>未导出任何内容</translation></message>
<message><source>Nothing was exported. %1</source>
    <translation>未导出任何内容。%1</translation></message>
<message><source>Nothing was imported</source>
    <translation>未导入任何内容</translation></message>
<message><source>Nothing was restored. %1</source>
    <translation>未恢复任何内容。%1</translation></message>
<message><source>Nothing was saved: the brief has %1 pinned records, and you can pin only up to the limit of %2. Unpin one first, or leave out pinned. They are: %3.</source>
    <translation>未保存：简报中已有 %1 条置顶记录，上限为 %2 条。请先取消一条，或不要置顶。它们是：%3。</translation></message>
<message><source>Nothing was written in this time, and nothing is open.</source>
    <translation>这段时间没有写入任何内容，也没有待办事项。</translation></message>
<message><source>Now select where it belongs, and paste</source>
    <translation>现在请选择目标位置并粘贴</translation></message>
<message><source>Now the last day</source>
    <translation>再选择最后一天</translation></message>
<message><source>Offline</source>
    <translation>离线</translation></message>
<message><source>Old servers are still set up in %1, so it would have their tools twice. Import what they hold, and then take the servers out:</source>
    <translation>%1 中仍配置着旧服务器，工具会重复出现。请先导入它们的内容，再移除这些服务器：</translation></message>
<message><source>Once the journal has entries, this page shows when you worked, and on what.</source>
    <translation>有了日志之后，此页面会显示你何时在做什么。</translation></message>
<message><source>One line for later</source>
    <translation>留待以后的一句话</translation></message>
<message><source>One memory that you and Claude share. It stays on this computer, and you can see and undo everything that Claude writes.</source>
    <translation>你与 Claude 共享的同一份记忆。它保存在这台电脑上，Claude 写下的一切你都能查看和撤销。</translation></message>
<message><source>One of its profiles lacks Daybook: %1</source>
    <translation>它的一个配置文件缺少 Daybook：%1</translation></message>
<message><source>Only a title or a text can keep both values. Choose one.</source>
    <translation>只有标题或正文可以同时保留两个值。请选择一个。</translation></message>
<message><source>Only entries and notes have a status.</source>
    <translation>只有日志和便签有状态。</translation></message>
<message><source>Only the newest %1 entries count.</source>
    <translation>只统计最新的 %1 条日志。</translation></message>
<message><source>Only the person can change whether a record is %1.</source>
    <translation>只有用户本人可以更改记录是否为 %1。</translation></message>
<message><source>Only the person can purge, in the window or on the command line.</source>
    <translation>只有用户本人可以在窗口或命令行中永久清除。</translation></message>
<message><source>Only the person can settle a suggestion.</source>
    <translation>只有用户本人可以处理建议。</translation></message>
<message><source>Only the user can bring in conversations or git history, with Import in the Daybook window or with `daybook import` and this path. A dry run shows what they would get.</source>
    <translation>只有用户本人可以导入对话或 git 历史：在 Daybook 窗口中使用“导入”，或对此路径运行 `daybook import`。试运行可显示将导入的内容。</translation></message>
<message><source>Open</source>
    <translation>打开</translation></message>
<message><source>Open Daybook</source>
    <translation>打开 Daybook</translation></message>
<message><source>Open Settings</source>
    <translation>打开设置</translation></message>
<message><source>Open the folder</source>
    <translation>打开文件夹</translation></message>
<message><source>Open work; also is:done, is:replaced, is:confirmed, is:pinned and is:private</source>
    <translation>待办事项；还有 is:done、is:replaced、is:confirmed、is:pinned 和 is:private</translation></message>
<message><source>Opening the journal…</source>
    <translation>正在打开日志…</translation></message>
<message><source>Opens each conversation with preferences, pinned records, open work and the latest entries.</source>
    <translation>每个对话开始时提供偏好、置顶记录、待办事项和最新日志。</translation></message>
<message><source>Options…</source>
    <translation>选项…</translation></message>
<message><source>Or after this long, whichever comes first.</source>
    <translation>或经过这么长时间，以先到者为准。</translation></message>
<message><source>Other apps</source>
    <translation>其他应用</translation></message>
<message><source>Other tools have notes on this computer</source>
    <translation>这台电脑上有其他工具的笔记</translation></message>
<message><source>Pages</source>
    <translation>页面</translation></message>
<message><source>Part %1 of %2</source>
    <translation>第 %1 部分，共 %2 部分</translation></message>
<message><source>Part of it can be imported only by the person, in the Daybook window.</source>
    <translation>其中一部分只能由用户在 Daybook 窗口中导入。</translation></message>
<message><source>Past conversations</source>
    <translation>过去的对话</translation></message>
<message><source>Paste &amp;Inside</source>
    <translation>粘贴到其中(&amp;I)</translation></message>
<message><source>Paths from the repository's root, with commas between them</source>
    <translation>相对于仓库根目录的路径，以逗号分隔</translation></message>
<message><source>Pause Capture</source>
    <translation>暂停自动记录</translation></message>
<message><source>Pause capture</source>
    <translation>暂停自动记录</translation></message>
<message><source>Period</source>
    <translation>时段</translation></message>
<message><source>Period of a bar</source>
    <translation>每根柱子的时段</translation></message>
<message><source>Photos, videos, recordings and PDFs were left out (%1).</source>
    <translation>已略过照片、视频、录音和 PDF（%1）。</translation></message>
<message><source>Pick the first day</source>
    <translation>选择第一天</translation></message>
<message><source>Pin or unpin</source>
    <translation>置顶或取消置顶</translation></message>
<message><source>Pinned</source>
    <translation>已置顶</translation></message>
<message><source>Pinned %1</source>
    <translation>已置顶 %1</translation></message>
<message><source>Port</source>
    <translation>端口</translation></message>
<message><source>Port %1 is in use. Choose another.</source>
    <translation>端口 %1 已被占用。请另选一个。</translation></message>
<message><source>Preparing the journal…</source>
    <translation>正在准备日志…</translation></message>
<message><source>Preparing your journal</source>
    <translation>正在准备你的日志</translation></message>
<message><source>Preparing your journal is paused</source>
    <translation>日志的准备已暂停</translation></message>
<message><source>Press Enter to edit</source>
    <translation>按 Enter 编辑</translation></message>
<message><source>Preview</source>
    <translation>预览</translation></message>
<message><source>Preview…</source>
    <translation>预览…</translation></message>
<message><source>Previous</source>
    <translation>上一个</translation></message>
<message><source>Previous part</source>
    <translation>上一部分</translation></message>
<message><source>Pri&amp;vate</source>
    <translation>私密(&amp;V)</translation></message>
<message><source>Private</source>
    <translation>私密</translation></message>
<message><source>Private records are never sent. Nor are the projects that you tick here, and what they have sent is withdrawn from your other machines.</source>
    <translation>私密记录绝不会发送。你在这里勾选的项目也不会发送，已发送的内容会从你的其他电脑上撤回。</translation></message>
<message><source>Private: hidden from Claude</source>
    <translation>私密：对 Claude 隐藏</translation></message>
<message><source>Progress</source>
    <translation>进度</translation></message>
<message><source>Project</source>
    <translation>项目</translation></message>
<message><source>Project names</source>
    <translation>项目名称</translation></message>
<message><source>Project of entries</source>
    <translation>日志所属项目</translation></message>
<message><source>Project to turn capture off in</source>
    <translation>要关闭自动记录的项目</translation></message>
<message><source>Project, or empty for none</source>
    <translation>项目，留空表示无</translation></message>
<message><source>Project: %1</source>
    <translation>项目：%1</translation></message>
<message><source>Projects</source>
    <translation>项目</translation></message>
<message><source>Projects and tags</source>
    <translation>项目和标签</translation></message>
<message><source>Projects that stay on this machine</source>
    <translation>只保留在本机的项目</translation></message>
<message><source>Projects without capture</source>
    <translation>不自动记录的项目</translation></message>
<message><source>Properties</source>
    <translation>属性</translation></message>
<message><source>Purge again</source>
    <translation>再次清除</translation></message>
<message><source>Purged %1</source>
    <translation>永久清除了%1</translation></message>
<message><source>Qt's SQLite driver is missing. Install Daybook again, or on Debian libqt6sql6-sqlite.</source>
    <translation>缺少 Qt 的 SQLite 驱动。请重新安装 Daybook；在 Debian 上可安装 libqt6sql6-sqlite。</translation></message>
<message><source>Quick &amp;Add…</source>
    <translation>快速添加(&amp;A)…</translation></message>
<message><source>Quick Add…</source>
    <translation>快速添加…</translation></message>
<message><source>Quick add</source>
    <translation>快速添加</translation></message>
<message><source>Quick add shortcut</source>
    <translation>快速添加快捷键</translation></message>
<message><source>Quick add stays a click away, and closing the window does not quit.</source>
    <translation>一键即可快速添加，关闭窗口也不会退出。</translation></message>
<message><source>Quit</source>
    <translation>退出</translation></message>
<message><source>Read as %1: %2.</source>
    <translation>按 %1 读取：%2。</translation></message>
<message><source>Reading failed: %1</source>
    <translation>读取失败：%1</translation></message>
<message><source>Reading…</source>
    <translation>正在读取…</translation></message>
<message><source>Ready to bring in: %1.</source>
    <translation>可以导入：%1。</translation></message>
<message><source>Ready to import</source>
    <translation>可以导入了</translation></message>
<message><source>Received %1, sent %2.</source>
    <translation>收到 %1，发送 %2。</translation></message>
<message><source>Recently changed</source>
    <translation>最近更改</translation></message>
<message><source>Reconnect…</source>
    <translation>重新连接…</translation></message>
<message><source>Record %1 is of kind "%2" here and of kind "%3" there.</source>
    <translation>记录 %1 在这里的类型是“%2”，在那里是“%3”。</translation></message>
<message><source>Records to link to</source>
    <translation>可链接的记录</translation></message>
<message><source>Recovered your unsaved typing in “%1”</source>
    <translation>已恢复你在“%1”中未保存的输入</translation></message>
<message><source>Redid a change to %1</source>
    <translation>重做了对%1的更改</translation></message>
<message><source>Redo</source>
    <translation>重做</translation></message>
<message><source>Redone: %1</source>
    <translation>已重做：%1</translation></message>
<message><source>Remind after minutes</source>
    <translation>多少分钟后提醒</translation></message>
<message><source>Remind after prompts</source>
    <translation>多少条提示后提醒</translation></message>
<message><source>Removals</source>
    <translation>移除</translation></message>
<message><source>Remove %1</source>
    <translation>移除 %1</translation></message>
<message><source>Remove %1.</source>
    <translation>移除 %1。</translation></message>
<message><source>Remove Daybook's hooks.</source>
    <translation>移除 Daybook 的钩子。</translation></message>
<message><source>Remove a tag from %1</source>
    <translation>从 %1中移除标签</translation></message>
<message><source>Remove from the Sidebar</source>
    <translation>从侧边栏移除</translation></message>
<message><source>Remove tag</source>
    <translation>移除标签</translation></message>
<message><source>Remove the journal-assistant agent: %1</source>
    <translation>移除 journal-assistant 代理：%1</translation></message>
<message><source>Remove the server "daybook": %1</source>
    <translation>移除服务器“daybook”：%1</translation></message>
<message><source>Removed %1</source>
    <translation>移除了%1</translation></message>
<message><source>Removed “%2” from %1</source>
    <translation>已从 %1中移除“%2”</translation></message>
<message><source>Removing "%1" is not available here. The person can remove it in the Daybook window.</source>
    <translation>此处无法移除“%1”。用户可以在 Daybook 窗口中移除它。</translation></message>
<message><source>Rename</source>
    <translation>重命名</translation></message>
<message><source>Rename or Merge a &amp;Project…</source>
    <translation>重命名或合并项目(&amp;P)…</translation></message>
<message><source>Rename or Merge a &amp;Tag…</source>
    <translation>重命名或合并标签(&amp;T)…</translation></message>
<message><source>Rename or Merge…</source>
    <translation>重命名或合并…</translation></message>
<message><source>Rename or merge a project</source>
    <translation>重命名或合并项目</translation></message>
<message><source>Rename or merge a tag</source>
    <translation>重命名或合并标签</translation></message>
<message><source>Renamed to “%1”</source>
    <translation>已重命名为“%1”</translation></message>
<message><source>Renamed “%1” to “%2”</source>
    <translation>已将“%1”重命名为“%2”</translation></message>
<message><source>Renew</source>
    <translation>更换</translation></message>
<message><source>Renew the token</source>
    <translation>更换令牌</translation></message>
<message><source>Replace</source>
    <translation>替换</translation></message>
<message><source>Replace all</source>
    <translation>全部替换</translation></message>
<message><source>Replace with</source>
    <translation>替换为</translation></message>
<message><source>Replaced</source>
    <translation>已被取代</translation></message>
<message><source>Replaced by</source>
    <translation>被取代为</translation></message>
<message><source>Replaced by %1</source>
    <translation>已被 %1 取代</translation></message>
<message><source>Replaced by which entry?</source>
    <translation>被哪条日志取代？</translation></message>
<message><source>Replaced by…</source>
    <translation>被取代为…</translation></message>
<message><source>Replaces</source>
    <translation>取代</translation></message>
<message><source>Replaces %1</source>
    <translation>取代 %1</translation></message>
<message><source>Report</source>
    <translation>报告</translation></message>
<message><source>Repositories</source>
    <translation>仓库</translation></message>
<message><source>Repository</source>
    <translation>仓库</translation></message>
<message><source>Restore</source>
    <translation>恢复</translation></message>
<message><source>Restore a backup</source>
    <translation>从备份恢复</translation></message>
<message><source>Restore a backup…</source>
    <translation>从备份恢复…</translation></message>
<message><source>Restore this version</source>
    <translation>恢复此版本</translation></message>
<message><source>Restored %1</source>
    <translation>恢复了 %1</translation></message>
<message><source>Restored a version</source>
    <translation>已恢复一个版本</translation></message>
<message><source>Restored the backup %1</source>
    <translation>已恢复%1的备份</translation></message>
<message><source>Restore…</source>
    <translation>恢复…</translation></message>
<message><source>Restoring</source>
    <translation>正在恢复</translation></message>
<message><source>Revert</source>
    <translation>还原</translation></message>
<message><source>Revert %1</source>
    <translation>还原 %1</translation></message>
<message><source>Revert &amp;All That It Wrote</source>
    <translation>还原它写入的全部内容(&amp;A)</translation></message>
<message><source>Revert all that it wrote</source>
    <translation>还原它写入的全部内容</translation></message>
<message><source>Reverted</source>
    <translation>已还原</translation></message>
<message><source>Reverted %1</source>
    <translation>已还原 %1</translation></message>
<message><source>Reverting them is one change, and can be undone.</source>
    <translation>还原它们算作一项更改，可以撤销。</translation></message>
<message><source>Reverts</source>
    <translation>还原</translation></message>
<message><source>Review</source>
    <translation>审阅</translation></message>
<message><source>Review…</source>
    <translation>查看…</translation></message>
<message><source>Run: claude plugin %1</source>
    <translation>运行：claude plugin %1</translation></message>
<message><source>Running</source>
    <translation>进行中</translation></message>
<message><source>S&amp;ync Now</source>
    <translation>立即同步(&amp;Y)</translation></message>
<message><source>SQLite failed on %1: %2.</source>
    <translation>SQLite 处理 %1 时失败：%2。</translation></message>
<message><source>Safety net</source>
    <translation>兜底记录</translation></message>
<message><source>Save</source>
    <translation>保存</translation></message>
<message><source>Saved</source>
    <translation>已保存</translation></message>
<message><source>Saved searches</source>
    <translation>已保存的搜索</translation></message>
<message><source>Search the activity</source>
    <translation>搜索动态</translation></message>
<message><source>Search, or ask a question</source>
    <translation>搜索或提问</translation></message>
<message><source>Section</source>
    <translation>分区</translation></message>
<message><source>Select a memory to read or correct it. Drag one onto another to move it.</source>
    <translation>选择一条记忆以阅读或更正。将它拖到另一条上即可移动。</translation></message>
<message><source>Select something to copy first</source>
    <translation>请先选择要复制的内容</translation></message>
<message><source>Serve over HTTP</source>
    <translation>通过 HTTP 提供服务</translation></message>
<message><source>Set up sync</source>
    <translation>设置同步</translation></message>
<message><source>Set up…</source>
    <translation>设置…</translation></message>
<message><source>Settings</source>
    <translation>设置</translation></message>
<message><source>Settled a conflict</source>
    <translation>已解决冲突</translation></message>
<message><source>Shallow clone</source>
    <translation>浅克隆</translation></message>
<message><source>Show &amp;History</source>
    <translation>显示历史(&amp;H)</translation></message>
<message><source>Show History</source>
    <translation>显示历史</translation></message>
<message><source>Show all %1</source>
    <translation>显示全部 %1 个</translation></message>
<message><source>Show all as source</source>
    <translation>以源码显示全文</translation></message>
<message><source>Show all entries</source>
    <translation>显示所有日志</translation></message>
<message><source>Show fewer</source>
    <translation>收起</translation></message>
<message><source>Show history</source>
    <translation>显示历史</translation></message>
<message><source>Show in the tray</source>
    <translation>在托盘中显示</translation></message>
<message><source>Show or Hide the &amp;Sidebar</source>
    <translation>显示或隐藏侧边栏(&amp;S)</translation></message>
<message><source>Show or hide the sidebar</source>
    <translation>显示或隐藏侧边栏</translation></message>
<message><source>Since %1</source>
    <translation>自 %1 起</translation></message>
<message><source>Since then</source>
    <translation>此后</translation></message>
<message><source>Skipped</source>
    <translation>已跳过</translation></message>
<message><source>Skipped %1:</source>
    <translation>跳过了 %1：</translation></message>
<message><source>Skipped records</source>
    <translation>跳过的记录</translation></message>
<message><source>Skipped: %1.</source>
    <translation>已跳过：%1。</translation></message>
<message><source>Someone else</source>
    <translation>其他人</translation></message>
<message><source>Something for later…</source>
    <translation>留待以后的事…</translation></message>
<message><source>Sort by</source>
    <translation>排序方式</translation></message>
<message><source>Sorted: %1</source>
    <translation>排序：%1</translation></message>
<message><source>Source</source>
    <translation>来源</translation></message>
<message><source>Start at login</source>
    <translation>登录时启动</translation></message>
<message><source>Start from your past work</source>
    <translation>从过去的工作开始</translation></message>
<message><source>Starts a program that is not there: %1</source>
    <translation>启动的程序不存在：%1</translation></message>
<message><source>Starts another copy of Daybook: %1</source>
    <translation>启动的是另一份 Daybook：%1</translation></message>
<message><source>Statistics</source>
    <translation>统计</translation></message>
<message><source>Status</source>
    <translation>状态</translation></message>
<message><source>Status: %1</source>
    <translation>状态：%1</translation></message>
<message><source>Still open</source>
    <translation>仍待办</translation></message>
<message><source>Store</source>
    <translation>存储</translation></message>
<message><source>Streak</source>
    <translation>连续天数</translation></message>
<message><source>Suggested: %1</source>
    <translation>建议：%1</translation></message>
<message><source>Suggestion %1 not found. `daybook suggestions` lists those that wait.</source>
    <translation>未找到建议 %1。`daybook suggestions` 可列出待处理的建议。</translation></message>
<message><source>Suggestions</source>
    <translation>建议</translation></message>
<message><source>Suggestions waiting: %1</source>
    <translation>待处理的建议：%1</translation></message>
<message><source>Switch between entries with all of these tags, and with any of them</source>
    <translation>在“带有全部标签”和“带有任一标签”之间切换</translation></message>
<message><source>Sync</source>
    <translation>同步</translation></message>
<message><source>Sync is not set up.</source>
    <translation>尚未设置同步。</translation></message>
<message><source>Sync is not set up. Run `daybook sync --remote URL` with the address of an empty private git repository, or of the one that you sync with.</source>
    <translation>尚未设置同步。请运行 `daybook sync --remote URL`，并给出一个空的私有 git 仓库或你已在同步的仓库的地址。</translation></message>
<message><source>Sync is not set up. You can do that in Settings.</source>
    <translation>尚未设置同步。你可以在“设置”中完成。</translation></message>
<message><source>Sync is off</source>
    <translation>同步已关闭</translation></message>
<message><source>Sync is off, so none of this leaves this computer.</source>
    <translation>同步已关闭，因此这些内容不会离开这台电脑。</translation></message>
<message><source>Sync is off. Every record stays, here and in the remote.</source>
    <translation>同步已关闭。本机和远程仓库中的记录都会保留。</translation></message>
<message><source>Sync is set up. %1</source>
    <translation>同步已设置。%1</translation></message>
<message><source>Sync keeps both in step, through a git remote of yours.</source>
    <translation>同步通过你自己的 git 远程仓库让两边保持一致。</translation></message>
<message><source>Sync leaves these projects out, so none of this leaves this computer.</source>
    <translation>同步已排除这些项目，因此这些内容不会离开这台电脑。</translation></message>
<message><source>Sync needs attention</source>
    <translation>同步需要处理</translation></message>
<message><source>Sync needs the git program, which could not be started. %1</source>
    <translation>同步需要 git 程序，但无法启动它。%1</translation></message>
<message><source>Sync now</source>
    <translation>立即同步</translation></message>
<message><source>Sync will send these entries to %1, unless their project is excluded from it.</source>
    <translation>除非其项目已被排除，否则同步会把这些日志发送到 %1。</translation></message>
<message><source>Sync would send these entries to %1, unless their project is excluded from it.</source>
    <translation>除非其项目已被排除，否则同步会把这些日志发送到 %1。</translation></message>
<message><source>Synced</source>
    <translation>已同步</translation></message>
<message><source>Synced with %1 at %2</source>
    <translation>已于 %2 与 %1 同步</translation></message>
<message><source>Syncing…</source>
    <translation>正在同步…</translation></message>
<message><source>System</source>
    <translation>系统</translation></message>
<message><source>System follows the desktop's colours.</source>
    <translation>“系统”会跟随桌面的配色。</translation></message>
<message><source>T&amp;heme</source>
    <translation>主题(&amp;H)</translation></message>
<message><source>Tab indents a list. Ctrl+Tab or Esc leaves the text.</source>
    <translation>Tab 缩进列表。Ctrl+Tab 或 Esc 离开正文。</translation></message>
<message><source>Tag</source>
    <translation>标签</translation></message>
<message><source>Tag %1</source>
    <translation>为 %1添加标签</translation></message>
<message><source>Tagged %1 with “%2”</source>
    <translation>已为 %1添加标签“%2”</translation></message>
<message><source>Tags</source>
    <translation>标签</translation></message>
<message><source>Tags: %1</source>
    <translation>标签：%1</translation></message>
<message><source>Tells of a record that clearly bears on what you ask.</source>
    <translation>告知与你的提问明显相关的记录。</translation></message>
<message><source>Tells of decisions and warnings about a file that Claude reads.</source>
    <translation>告知与 Claude 所读文件有关的决定和警告。</translation></message>
<message><source>Tells of the earlier fix when a command fails with a known error.</source>
    <translation>命令因已知错误失败时，告知先前的修复方法。</translation></message>
<message><source>Text</source>
    <translation>正文</translation></message>
<message><source>Text, in Markdown</source>
    <translation>正文（Markdown）</translation></message>
<message><source>That cannot be undone: %1</source>
    <translation>无法撤销：%1</translation></message>
<message><source>That conflict has been settled already.</source>
    <translation>该冲突已经解决。</translation></message>
<message><source>That entry</source>
    <translation>该条日志</translation></message>
<message><source>That includes %1 inside.</source>
    <translation>其中还包括 %1。</translation></message>
<message><source>That includes %1, which anyone who gets the export can read.</source>
    <translation>其中包括 %1，任何拿到导出文件的人都能读到。</translation></message>
<message><source>That note was also changed elsewhere. Your version is in the box, as a new note.</source>
    <translation>该便签也在别处被更改了。你的版本已作为新便签留在输入框中。</translation></message>
<message><source>That phrase</source>
    <translation>该短语</translation></message>
<message><source>That record is no longer in the store.</source>
    <translation>该记录已不在存储中。</translation></message>
<message><source>That record is not in the trash.</source>
    <translation>该记录不在回收站中。</translation></message>
<message><source>That record no longer exists.</source>
    <translation>该记录已不存在。</translation></message>
<message><source>That record no longer exists. It may be in the trash.</source>
    <translation>该记录已不存在，可能在回收站中。</translation></message>
<message><source>That version no longer exists.</source>
    <translation>该版本已不存在。</translation></message>
<message><source>That version of the record has been replaced.</source>
    <translation>记录的该版本已被替换。</translation></message>
<message><source>That would change a record that the person has confirmed, so nothing was done. The person can do it in the Daybook window.</source>
    <translation>这会更改用户已确认的记录，因此未执行任何操作。用户可以在 Daybook 窗口中操作。</translation></message>
<message><source>The %1</source>
    <translation>%1</translation></message>
<message><source>The JSON is broken on line %1: %2.</source>
    <translation>JSON 在第 %1 行有误：%2。</translation></message>
<message><source>The JSON is nested deeper than the limit of %1.</source>
    <translation>JSON 的嵌套超过了 %1 层的上限。</translation></message>
<message><source>The TLS certificate of %1 is not trusted: it has expired, is for another name, or comes from an authority that this computer does not know.</source>
    <translation>%1 的 TLS 证书不受信任：它已过期、属于其他名称，或来自本机不认识的证书颁发机构。</translation></message>
<message><source>The brief</source>
    <translation>简报</translation></message>
<message><source>The brief is switched off in Settings.</source>
    <translation>简报已在“设置”中关闭。</translation></message>
<message><source>The content</source>
    <translation>内容</translation></message>
<message><source>The date must be in the years 1 to 9999.</source>
    <translation>日期必须在公元 1 年到 9999 年之间。</translation></message>
<message><source>The dates in %1 can be read both ways. What does %2 mean?</source>
    <translation>%1 中的日期有两种读法。%2 是指哪一天？</translation></message>
<message><source>The demo's made-up records would mix with your own. Start Daybook without --demo to sync.</source>
    <translation>演示中的虚构记录会与你自己的记录混在一起。请不带 --demo 启动 Daybook 后再同步。</translation></message>
<message><source>The demo's store goes when this window closes. Start Daybook without --demo to connect.</source>
    <translation>演示存储会在此窗口关闭时消失。请不带 --demo 启动 Daybook 后再连接。</translation></message>
<message><source>The description</source>
    <translation>描述</translation></message>
<message><source>The disk that holds %1 is full or failing (%2). Nothing was changed; make room and try again.</source>
    <translation>%1 所在的磁盘已满或出现故障（%2）。未作任何更改；请腾出空间后重试。</translation></message>
<message><source>The entity has no name.</source>
    <translation>该实体没有名称。</translation></message>
<message><source>The entries were dated by the column "%1".</source>
    <translation>日志的日期取自“%1”列。</translation></message>
<message><source>The export failed</source>
    <translation>导出失败</translation></message>
<message><source>The export will hold %1.</source>
    <translation>导出将包含 %1。</translation></message>
<message><source>The file</source>
    <translation>该文件</translation></message>
<message><source>The file does not show whether the day or the month comes first in "%1" on line %2.</source>
    <translation>无法从文件判断第 %2 行的“%1”是日在前还是月在前。</translation></message>
<message><source>The file was read as %1.</source>
    <translation>文件按 %1 读取。</translation></message>
<message><source>The file was read as %1. %2</source>
    <translation>文件按 %1 读取。%2</translation></message>
<message><source>The file's private records come along too, but are not counted here.</source>
    <translation>文件中的私密记录也会一并导入，但未计入此处。</translation></message>
<message><source>The first line is the title. #tags are picked up.</source>
    <translation>第一行是标题。#标签 会被识别。</translation></message>
<message><source>The folder %1 cannot be created: %2.</source>
    <translation>无法创建文件夹 %1：%2。</translation></message>
<message><source>The front matter of %1 was not read, and stays in the text: %2.</source>
    <translation>未读取 %1 的 front matter，它仍保留在正文中：%2。</translation></message>
<message><source>The git program could not be started. %1</source>
    <translation>无法启动 git 程序。%1</translation></message>
<message><source>The history in %1 is damaged. Nothing was merged.</source>
    <translation>%1 中的历史已损坏，未合并任何内容。</translation></message>
<message><source>The import was undone</source>
    <translation>已撤销导入</translation></message>
<message><source>The journal-assistant agent is for claude-code alone.</source>
    <translation>journal-assistant 代理仅适用于 claude-code。</translation></message>
<message><source>The last sync failed. Sync again to see why.</source>
    <translation>上次同步失败。请再次同步以查看原因。</translation></message>
<message><source>The memory above it is not available.</source>
    <translation>它的上级记忆不可用。</translation></message>
<message><source>The name</source>
    <translation>名称</translation></message>
<message><source>The name "%1" is not available there. Choose another name.</source>
    <translation>名称“%1”在那里不可用。请另选名称。</translation></message>
<message><source>The name is empty.</source>
    <translation>名称为空。</translation></message>
<message><source>The nearest names there are %1.</source>
    <translation>那里最接近的名称是 %1。</translation></message>
<message><source>The newest %1 matches. Type more to narrow them down</source>
    <translation>最新的 %1 个匹配项。多输入一些可缩小范围</translation></message>
<message><source>The note</source>
    <translation>便签</translation></message>
<message><source>The note is an entry now</source>
    <translation>便签已转为日志</translation></message>
<message><source>The optional journal-assistant agent records work, recovers context and finds related work, with Daybook's tools only.</source>
    <translation>可选的 journal-assistant 代理只使用 Daybook 的工具来记录工作、找回上下文和查找相关工作。</translation></message>
<message><source>The other store purged %1. Only the person can carry that over, by importing the file in the window or on the command line.</source>
    <translation>另一个存储永久清除了 %1。只有用户本人在窗口或命令行中导入该文件，才能同样清除。</translation></message>
<message><source>The parent of "%1" is not available. Restore it first.</source>
    <translation>“%1”的上级不可用。请先恢复它。</translation></message>
<message><source>The person has confirmed it, so the change waits as suggestion %1.</source>
    <translation>用户已确认它，因此该更改作为建议 %1 等待处理。</translation></message>
<message><source>The plugin cannot use a path that has a line break in it.</source>
    <translation>插件无法使用含有换行符的路径。</translation></message>
<message><source>The plugin is installed, but daybook is not on PATH</source>
    <translation>插件已安装，但 daybook 不在 PATH 中</translation></message>
<message><source>The plugin is not the one that came with this Daybook</source>
    <translation>插件不是此 Daybook 附带的版本</translation></message>
<message><source>The plugin's folder is gone: %1</source>
    <translation>插件的文件夹已不存在：%1</translation></message>
<message><source>The query has %1 characters, and the limit is %2. Use fewer words.</source>
    <translation>查询有 %1 个字符，上限为 %2。请少用几个词。</translation></message>
<message><source>The records are purged, but the file is not clear of their words yet. %1</source>
    <translation>记录已清除，但文件中仍残留其文字。%1</translation></message>
<message><source>The records are purged, but their words are still in the store's file. Purge again to clear them.</source>
    <translation>记录已清除，但其文字仍残留在存储文件中。请再次清除。</translation></message>
<message><source>The relation leads nowhere.</source>
    <translation>该关系没有目标。</translation></message>
<message><source>The remote holds your entries, memories and notes as readable text, so use a private repository. Its git history, in every clone, keeps whatever was once pushed, even after you purge it or make it private.</source>
    <translation>远程仓库以明文保存你的日志、记忆和便签，因此请使用私有仓库。凡是推送过的内容都会留在每个克隆的 git 历史中，即使你之后将其永久清除或设为私密。</translation></message>
<message><source>The repository has no commits yet.</source>
    <translation>该仓库还没有提交。</translation></message>
<message><source>The root cannot be edited, moved or removed. Give a memory's position.</source>
    <translation>根节点无法编辑、移动或移除。请给出某条记忆的位置。</translation></message>
<message><source>The same goes for the front matter of more files (%1).</source>
    <translation>另有一些文件的 front matter 也是如此（%1）。</translation></message>
<message><source>The search was cancelled.</source>
    <translation>搜索已取消。</translation></message>
<message><source>The selection (%1)</source>
    <translation>所选内容（%1）</translation></message>
<message><source>The server "daybook" is switched off in %1.</source>
    <translation>服务器“daybook”已在 %1 中被关闭。</translation></message>
<message><source>The settings cannot be written to %1. Check its permissions.</source>
    <translation>无法将设置写入 %1。请检查其权限。</translation></message>
<message><source>The store as it was before is kept as the backup %1.</source>
    <translation>之前的存储已保留为备份 %1。</translation></message>
<message><source>The store cannot be opened</source>
    <translation>无法打开存储</translation></message>
<message><source>The store is busy with an import, a purge or an upgrade. Try again when that has ended.</source>
    <translation>存储正忙于导入、清除或升级。请在结束后重试。</translation></message>
<message><source>The store is busy: another program still holds %1. Nothing was changed; try again.</source>
    <translation>存储正忙：另一个程序仍占用着 %1。未作任何更改，请重试。</translation></message>
<message><source>The store is damaged</source>
    <translation>存储已损坏</translation></message>
<message><source>The store was replaced meanwhile. Try again.</source>
    <translation>其间存储已被替换。请重试。</translation></message>
<message><source>The store's file was missing, so Daybook began a new one. A backup %1 holds %2.</source>
    <translation>存储文件丢失，因此 Daybook 新建了一个。%1的备份中有 %2。</translation></message>
<message><source>The store's location has been changed</source>
    <translation>存储位置已更改</translation></message>
<message><source>The store's path %1 holds the variable %2, which is not set. Write the path out in JOURNAL_DB_PATH or --db.</source>
    <translation>存储路径 %1 含有未设置的变量 %2。请在 JOURNAL_DB_PATH 或 --db 中写出完整路径。</translation></message>
<message><source>The sync was cancelled.</source>
    <translation>同步已取消。</translation></message>
<message><source>The sync was cancelled. The next one goes on from here.</source>
    <translation>同步已取消。下次同步会从这里继续。</translation></message>
<message><source>The text and all earlier versions are erased, here and on synced devices.</source>
    <translation>文本及所有早期版本都会从本机和已同步的设备上清除。</translation></message>
<message><source>The title</source>
    <translation>标题</translation></message>
<message><source>The top level</source>
    <translation>顶层</translation></message>
<message><source>The trash is empty</source>
    <translation>回收站是空的</translation></message>
<message><source>The tree would be deeper than the limit of %1 levels. Choose a higher parent.</source>
    <translation>树的深度将超过 %1 层的上限。请选择更高层的上级。</translation></message>
<message><source>The unfinished task of an earlier conversation</source>
    <translation>先前对话中未完成的任务</translation></message>
<message><source>The user has paused capture, so nothing was saved. They can resume it with `daybook capture resume`.</source>
    <translation>用户已暂停自动记录，因此未保存任何内容。可用 `daybook capture resume` 恢复。</translation></message>
<message><source>The user has turned capture off for the project %1, so nothing was saved. They can turn it back on with `daybook capture on`.</source>
    <translation>用户已关闭项目 %1 的自动记录，因此未保存任何内容。可用 `daybook capture on` 重新开启。</translation></message>
<message><source>The version here is newer.</source>
    <translation>这里的版本更新。</translation></message>
<message><source>The words of a handoff are not kept.</source>
    <translation>交接的原文不会保留。</translation></message>
<message><source>The worker crashed.</source>
    <translation>后台进程崩溃了。</translation></message>
<message><source>Their version</source>
    <translation>对方的版本</translation></message>
<message><source>Theme</source>
    <translation>主题</translation></message>
<message><source>There are %1 tags, and the limit is %2.</source>
    <translation>共有 %1 个标签，上限为 %2。</translation></message>
<message><source>There are backups: `daybook restore` lists them and goes back to one.</source>
    <translation>存在备份：`daybook restore` 可列出并恢复。</translation></message>
<message><source>There is no client "%1". Choose from: %2.</source>
    <translation>没有客户端“%1”。可选：%2。</translation></message>
<message><source>There is no file %1.</source>
    <translation>文件 %1 不存在。</translation></message>
<message><source>There is no file %1. `daybook restore` lists the backups.</source>
    <translation>文件 %1 不存在。`daybook restore` 可列出备份。</translation></message>
<message><source>There is no project "%1".</source>
    <translation>没有项目“%1”。</translation></message>
<message><source>There is no project "%1". Did you mean "%2"?</source>
    <translation>没有项目“%1”。你是指“%2”吗？</translation></message>
<message><source>There is no room for a copy of %1 in %2, or that disk is failing. Nothing was changed; make room and try again.</source>
    <translation>%2 中没有空间存放 %1 的副本，或该磁盘出现故障。未作任何更改；请腾出空间后重试。</translation></message>
<message><source>There is nothing to change.</source>
    <translation>没有需要更改的内容。</translation></message>
<message><source>There is nothing to export with these choices.</source>
    <translation>按这些选项没有可导出的内容。</translation></message>
<message><source>There is nothing to rename yet</source>
    <translation>还没有可重命名的内容</translation></message>
<message><source>There is nothing to tell yet.</source>
    <translation>还没有可告知的内容。</translation></message>
<message><source>There was no answer for %1 seconds.</source>
    <translation>%1 秒内没有响应。</translation></message>
<message><source>There was no answer in time.</source>
    <translation>未能及时收到响应。</translation></message>
<message><source>These backups still hold the text:</source>
    <translation>这些备份中仍有该文本：</translation></message>
<message><source>These columns were kept as properties: %1.</source>
    <translation>这些列已保留为属性：%1。</translation></message>
<message><source>These were not dated by their names, which can be read day first or month first: %1. To say which, undo this import and give --day-first or --month-first.</source>
    <translation>以下文件未按名称确定日期，因为其名称既可读作日在前也可读作月在前：%1。要指定读法，请撤销此次导入并加上 --day-first 或 --month-first。</translation></message>
<message><source>They appear here, day by day.</source>
    <translation>它们会按日期显示在这里。</translation></message>
<message><source>They can be reverted along with it. Undo brings all of them back.</source>
    <translation>可以将它们一并还原。撤销即可全部找回。</translation></message>
<message><source>This backup still holds the text:</source>
    <translation>此备份中仍有该文本：</translation></message>
<message><source>This cannot be undone.</source>
    <translation>此操作无法撤销。</translation></message>
<message><source>This computer</source>
    <translation>这台电脑</translation></message>
<message><source>This copy of the plugin needs a shell that Windows does not have</source>
    <translation>这份插件需要 Windows 所没有的 shell</translation></message>
<message><source>This desktop has no tray. For quick add, bind a shortcut to “daybook quick-add”.</source>
    <translation>此桌面没有托盘。要快速添加，请为“daybook quick-add”绑定快捷键。</translation></message>
<message><source>This hint can be given again</source>
    <translation>此提醒可以再次给出</translation></message>
<message><source>This hint is not given again before %1</source>
    <translation>%1之前不会再给出此提醒</translation></message>
<message><source>This is a demo store, which is deleted when the window closes.</source>
    <translation>这是演示存储，窗口关闭时会被删除。</translation></message>
<message><source>This is another Daybook's store. A backup is made before it is merged.</source>
    <translation>这是另一个 Daybook 的存储。合并前会先创建备份。</translation></message>
<message><source>This is not valid JSON in UTF-8: %1.</source>
    <translation>这不是有效的 UTF-8 JSON：%1。</translation></message>
<message><source>This is your journal from claude-journal-mcp</source>
    <translation>这是你在 claude-journal-mcp 中的日志</translation></message>
<message><source>This month</source>
    <translation>本月</translation></message>
<message><source>This week</source>
    <translation>本周</translation></message>
<message><source>This year</source>
    <translation>今年</translation></message>
<message><source>Time</source>
    <translation>时间</translation></message>
<message><source>Title</source>
    <translation>标题</translation></message>
<message><source>Title: %1</source>
    <translation>标题：%1</translation></message>
<message><source>To be rid of it entirely, delete that file from %1.</source>
    <translation>要彻底清除，请从 %1 中删除该文件。</translation></message>
<message><source>To be rid of it entirely, delete them from %1.</source>
    <translation>要彻底清除，请从 %1 中删除它们。</translation></message>
<message><source>To do</source>
    <translation>待办</translation></message>
<message><source>To look for a date, a -word or a #word as text, put it in double quotes.</source>
    <translation>要把日期、-词 或 #词 当作文本查找，请加上双引号。</translation></message>
<message><source>To read. With a period, a report by project and day</source>
    <translation>供阅读。指定时段时，是按项目和日期整理的报告</translation></message>
<message><source>Today</source>
    <translation>今天</translation></message>
<message><source>Token</source>
    <translation>令牌</translation></message>
<message><source>Top tags</source>
    <translation>常用标签</translation></message>
<message><source>Trash</source>
    <translation>回收站</translation></message>
<message><source>Try a prompt</source>
    <translation>试一条提示</translation></message>
<message><source>Try again</source>
    <translation>重试</translation></message>
<message><source>Try fewer words, or another spelling.</source>
    <translation>请少用几个词，或换一种写法。</translation></message>
<message><source>Try loosening a filter.</source>
    <translation>请尝试放宽筛选条件。</translation></message>
<message><source>Turn capture on in %1</source>
    <translation>在 %1 中开启自动记录</translation></message>
<message><source>Turn into an E&amp;ntry</source>
    <translation>转为日志(&amp;N)</translation></message>
<message><source>Turn off</source>
    <translation>关闭</translation></message>
<message><source>Turn on</source>
    <translation>开启</translation></message>
<message><source>Type what you might ask Claude, to see the hint that it would get.</source>
    <translation>输入你可能会问 Claude 的话，看看它会收到什么提醒。</translation></message>
<message><source>Undid a change to %1</source>
    <translation>撤销了对%1的更改</translation></message>
<message><source>Undo</source>
    <translation>撤销</translation></message>
<message><source>Undoing…</source>
    <translation>正在撤销…</translation></message>
<message><source>Undone: %1</source>
    <translation>已撤销：%1</translation></message>
<message><source>Unfold or fold a day's commits and conversations</source>
    <translation>展开或折叠某天的提交和对话</translation></message>
<message><source>Unpacked, its text is larger than the limit of %1. Split it.</source>
    <translation>解压后其文本超过了 %1 的上限。请拆分。</translation></message>
<message><source>Unpinned</source>
    <translation>已取消置顶</translation></message>
<message><source>Unpinned %1</source>
    <translation>已取消置顶 %1</translation></message>
<message><source>Until %1</source>
    <translation>截至 %1</translation></message>
<message><source>Use</source>
    <translation>使用</translation></message>
<message><source>Use the other</source>
    <translation>使用另一个</translation></message>
<message><source>Use theirs</source>
    <translation>使用对方的</translation></message>
<message><source>Uses another store: %1</source>
    <translation>使用的是另一个存储：%1</translation></message>
<message><source>Version %1</source>
    <translation>版本 %1</translation></message>
<message><source>Version %1 of %2</source>
    <translation>版本 %1，共 %2 个</translation></message>
<message><source>Versions</source>
    <translation>版本</translation></message>
<message><source>Waiting to sync</source>
    <translation>等待同步</translation></message>
<message><source>Week</source>
    <translation>周</translation></message>
<message><source>Week of %1</source>
    <translation>%1起的一周</translation></message>
<message><source>Weeks</source>
    <translation>周</translation></message>
<message><source>Welcome to Daybook</source>
    <translation>欢迎使用 Daybook</translation></message>
<message><source>What</source>
    <translation>内容</translation></message>
<message><source>What Claude believes</source>
    <translation>Claude 认定的事</translation></message>
<message><source>What Claude is told</source>
    <translation>告知 Claude 的内容</translation></message>
<message><source>What Claude knows</source>
    <translation>Claude 知道什么</translation></message>
<message><source>What Claude writes in a git repository is filed under its project name. Give two repositories the same name to make them one project.</source>
    <translation>Claude 在 git 仓库中写下的内容会归入该仓库的项目名下。给两个仓库起相同的名称，即可将它们并为一个项目。</translation></message>
<message><source>What each file brings</source>
    <translation>每个文件带来的内容</translation></message>
<message><source>What happened?</source>
    <translation>发生了什么？</translation></message>
<message><source>What is captured</source>
    <translation>自动记录的内容</translation></message>
<message><source>What it was told, read and wrote</source>
    <translation>它被告知、读取和写入的内容</translation></message>
<message><source>What suits the file</source>
    <translation>按文件类型决定</translation></message>
<message><source>What to export</source>
    <translation>要导出的内容</translation></message>
<message><source>What to rename</source>
    <translation>要重命名的对象</translation></message>
<message><source>What was done</source>
    <translation>操作类型</translation></message>
<message><source>What will change</source>
    <translation>将要更改的内容</translation></message>
<message><source>What you wrote; also by:agent, source:git and branch:main</source>
    <translation>你写的内容；还有 by:agent、source:git 和 branch:main</translation></message>
<message><source>Whatever you do to them is one change, and can be undone.</source>
    <translation>对它们的任何操作都算作一项更改，可以撤销。</translation></message>
<message><source>Whatever you or Claude add, change or remove is listed here, with what it said before and a way to revert it.</source>
    <translation>你或 Claude 添加、更改或移除的一切都会列在这里，可查看原来的内容并还原。</translation></message>
<message><source>Whatever you or Claude remove waits here until you restore it or delete it for good. Claude cannot empty the trash.</source>
    <translation>你或 Claude 移除的内容会留在这里，直到你恢复或永久删除。Claude 无法清空回收站。</translation></message>
<message><source>When a conversation ends with unsaved work, records its goal, decisions, file names and last answer.</source>
    <translation>对话结束时若有未保存的工作，会记下其目标、决定、文件名和最后的回答。</translation></message>
<message><source>Wherever JOURNAL_DB_PATH is set, as it is here, it overrides this choice.</source>
    <translation>凡是设置了 JOURNAL_DB_PATH 的地方（如此处），都以它为准。</translation></message>
<message><source>Whose changes</source>
    <translation>谁的更改</translation></message>
<message><source>Window</source>
    <translation>窗口</translation></message>
<message><source>Windows does not let Daybook change what starts at login.</source>
    <translation>Windows 不允许 Daybook 更改登录时启动的程序。</translation></message>
<message><source>With history and the trash, to keep or to merge</source>
    <translation>含历史和回收站，用于保存或合并</translation></message>
<message><source>Withdrew %1 from the other devices.</source>
    <translation>已从其他设备撤回 %1。</translation></message>
<message><source>Words, "a phrase", #tag, project:name, -word, last month</source>
    <translation>词语、"短语"、#标签、project:名称、-词、上个月</translation></message>
<message><source>Working</source>
    <translation>处理中</translation></message>
<message><source>Would change %1.</source>
    <translation>将更改 %1。</translation></message>
<message><source>Would import %1</source>
    <translation>将导入 %1</translation></message>
<message><source>Would skip %1:</source>
    <translation>将跳过 %1：</translation></message>
<message><source>Write</source>
    <translation>写一条</translation></message>
<message><source>Write here. Markdown works.</source>
    <translation>在这里书写。支持 Markdown。</translation></message>
<message><source>Write the first entry</source>
    <translation>写下第一条日志</translation></message>
<message><source>Write the plugin to %1.</source>
    <translation>将插件写入 %1。</translation></message>
<message><source>Written at</source>
    <translation>写于</translation></message>
<message><source>Written by %1, last changed by %2</source>
    <translation>撰写：%1，最后更改：%2</translation></message>
<message><source>Written by an agent</source>
    <translation>由代理撰写</translation></message>
<message><source>Written by you</source>
    <translation>由你撰写</translation></message>
<message><source>Years</source>
    <translation>年</translation></message>
<message><source>Yes</source>
    <translation>是</translation></message>
<message><source>Yesterday</source>
    <translation>昨天</translation></message>
<message><source>You</source>
    <translation>你</translation></message>
<message><source>You have no permission to read it.</source>
    <translation>你没有读取它的权限。</translation></message>
<message><source>You vouch for it, so Claude can only suggest changes</source>
    <translation>你已为它担保，因此 Claude 只能提出修改建议</translation></message>
<message><source>Your changes are kept here, and the next sync sends them.</source>
    <translation>你的更改保留在本机，下次同步时会发送。</translation></message>
<message><source>Your earlier records are in a backup</source>
    <translation>你先前的记录在备份中</translation></message>
<message><source>Zoom &amp;In</source>
    <translation>放大(&amp;I)</translation></message>
<message><source>Zoom &amp;Out</source>
    <translation>缩小(&amp;O)</translation></message>
<message><source>`%1` failed: %2</source>
    <translation>`%1` 失败：%2</translation></message>
<message><source>a UUID</source>
    <translation>UUID</translation></message>
<message><source>a list</source>
    <translation>列表</translation></message>
<message><source>a purge is for good.</source>
    <translation>永久清除不可逆。</translation></message>
<message><source>a quote is left open, or its keys do not all start their lines</source>
    <translation>有引号未闭合，或并非所有键都位于行首</translation></message>
<message><source>a whole number</source>
    <translation>整数</translation></message>
<message><source>already known</source>
    <translation>已有</translation></message>
<message><source>and %1</source>
    <translation>以及 %1</translation></message>
<message><source>and %1 more</source>
    <translation>还有 %1 项</translation></message>
<message><source>and %1 more, shown once these are gone</source>
    <translation>还有 %1 项，处理完这些后会显示</translation></message>
<message><source>and %1 older ones</source>
    <translation>以及 %1 个更早的</translation></message>
<message><source>any time</source>
    <translation>任何时间</translation></message>
<message><source>attributed to %1</source>
    <translation>署名为 %1</translation></message>
<message><source>before %1</source>
    <translation>%1 之前</translation></message>
<message><source>brief</source>
    <translation>简报</translation></message>
<message><source>changed</source>
    <translation>已更改</translation></message>
<message><source>changed %1</source>
    <translation>更改于 %1</translation></message>
<message><source>changed much</source>
    <translation>改动很大</translation></message>
<message><source>changed since its import</source>
    <translation>导入后有更改</translation></message>
<message><source>claude-mem marked it as sensitive.</source>
    <translation>claude-mem 将其标记为敏感内容。</translation></message>
<message><source>confirmed</source>
    <translation>已确认</translation></message>
<message><source>d MMM</source>
    <translation>M月d日</translation></message>
<message><source>d MMM yyyy</source>
    <translation>yyyy年M月d日</translation></message>
<message><source>d MMMM yyyy</source>
    <translation>yyyy年M月d日</translation></message>
<message><source>dddd, d MMMM</source>
    <translation>M月d日 dddd</translation></message>
<message><source>dddd, d MMMM yyyy</source>
    <translation>yyyy年M月d日 dddd</translation></message>
<message><source>delete the server "%1" from %2</source>
    <translation>从 %2 中删除服务器“%1”</translation></message>
<message><source>edited %1</source>
    <translation>编辑于 %1</translation></message>
<message><source>en</source>
    <translation>zh_CN</translation></message>
<message><source>entry %1</source>
    <translation>日志 %1</translation></message>
<message><source>entry %1 first</source>
    <translation>日志 %1 在最前</translation></message>
<message><source>everything</source>
    <translation>全部</translation></message>
<message><source>git cannot read its history: %1</source>
    <translation>git 无法读取其历史：%1</translation></message>
<message><source>git failed in Daybook's clone, %1: %2</source>
    <translation>git 在 Daybook 的克隆 %1 中失败：%2</translation></message>
<message><source>git finds no repository at %1. Check the address.</source>
    <translation>git 在 %1 未找到仓库。请检查地址。</translation></message>
<message><source>git history</source>
    <translation>git 历史</translation></message>
<message><source>gone</source>
    <translation>已不存在</translation></message>
<message><source>h:mm AP</source>
    <translation>APh:mm</translation></message>
<message><source>handoff</source>
    <translation>交接</translation></message>
<message><source>hint at a failed command</source>
    <translation>命令失败时的提醒</translation></message>
<message><source>hint at a prompt</source>
    <translation>输入提示时的提醒</translation></message>
<message><source>hint at reading %1</source>
    <translation>读取 %1 时的提醒</translation></message>
<message><source>id %1</source>
    <translation>ID %1</translation></message>
<message><source>id %1 of %2</source>
    <translation>%2 的 ID %1</translation></message>
<message><source>imported already</source>
    <translation>已导入</translation></message>
<message><source>it has been undone already.</source>
    <translation>它已经撤销过了。</translation></message>
<message><source>it is nested more than %1 deep</source>
    <translation>嵌套超过 %1 层</translation></message>
<message><source>it is too long</source>
    <translation>太长</translation></message>
<message><source>it only recorded what was already there.</source>
    <translation>它只是记下了已有的内容。</translation></message>
<message><source>its line %1 is not valid YAML: %2</source>
    <translation>第 %1 行不是有效的 YAML：%2</translation></message>
<message><source>just now</source>
    <translation>刚刚</translation></message>
<message><source>left out, since capture is off there</source>
    <translation>已略过，因为那里关闭了自动记录</translation></message>
<message><source>line %1</source>
    <translation>第 %1 行</translation></message>
<message><source>line %1, item %2 of %3</source>
    <translation>第 %1 行，%3 的第 %2 项</translation></message>
<message><source>longest: %1</source>
    <translation>最长：%1</translation></message>
<message><source>made on %1 at %2</source>
    <translation>创建于 %1 %2</translation></message>
<message><source>made today at %1</source>
    <translation>创建于今天 %1</translation></message>
<message><source>made yesterday at %1</source>
    <translation>创建于昨天 %1</translation></message>
<message><source>memory</source>
    <translation>记忆</translation></message>
<message><source>memory %1</source>
    <translation>记忆 %1</translation></message>
<message><source>never read</source>
    <translation>从未读取</translation></message>
<message><source>new entries</source>
    <translation>新日志</translation></message>
<message><source>new entry</source>
    <translation>新日志</translation></message>
<message><source>new memories</source>
    <translation>新记忆</translation></message>
<message><source>new memory</source>
    <translation>新记忆</translation></message>
<message><source>new note</source>
    <translation>新便签</translation></message>
<message><source>new notes</source>
    <translation>新便签</translation></message>
<message><source>not %1</source>
    <translation>非 %1</translation></message>
<message><source>note %1</source>
    <translation>便签 %1</translation></message>
<message><source>note %1: %2</source>
    <translation>便签 %1：%2</translation></message>
<message><source>nothing of it is left to revert.</source>
    <translation>已没有可还原的部分。</translation></message>
<message><source>now %1</source>
    <translation>现为 %1</translation></message>
<message><source>once</source>
    <translation>1 次</translation></message>
<message><source>one of its records is gone for good.</source>
    <translation>其中一条记录已被永久删除。</translation></message>
<message><source>only the person can change whether a record is confirmed.</source>
    <translation>只有用户本人可以更改记录是否已确认。</translation></message>
<message><source>phrase</source>
    <translation>短语</translation></message>
<message><source>pinned</source>
    <translation>已置顶</translation></message>
<message><source>private</source>
    <translation>私密</translation></message>
<message><source>project</source>
    <translation>项目</translation></message>
<message><source>read %1</source>
    <translation>读取 %1</translation></message>
<message><source>read %1, last %2</source>
    <translation>读取 %1，最近一次 %2</translation></message>
<message><source>run `%1`</source>
    <translation>运行 `%1`</translation></message>
<message><source>run `%1` in %2</source>
    <translation>在 %2 中运行 `%1`</translation></message>
<message><source>run `claude plugin disable %1`</source>
    <translation>运行 `claude plugin disable %1`</translation></message>
<message><source>sent by sync</source>
    <translation>会通过同步发送</translation></message>
<message><source>shown by %1</source>
    <translation>由 %1 显示</translation></message>
<message><source>since %1</source>
    <translation>自 %1 起</translation></message>
<message><source>skipped</source>
    <translation>已跳过</translation></message>
<message><source>ssh does not know the host key of %1, or it has changed. Run `git ls-remote` on that address in a terminal, and check the key.</source>
    <translation>ssh 不认识 %1 的主机密钥，或密钥已更改。请在终端中对该地址运行 `git ls-remote` 并核对密钥。</translation></message>
<message><source>suggestion</source>
    <translation>建议</translation></message>
<message><source>tag</source>
    <translation>标签</translation></message>
<message><source>text</source>
    <translation>文本</translation></message>
<message><source>that is not available here.</source>
    <translation>此处无法执行该操作。</translation></message>
<message><source>that is not available here. The person can revert it in the Daybook window.</source>
    <translation>此处无法执行该操作。用户可以在 Daybook 窗口中还原它。</translation></message>
<message><source>the file</source>
    <translation>该文件</translation></message>
<message><source>the person removed a confirmed record, and only they can restore it.</source>
    <translation>用户移除了一条已确认的记录，只有用户本人可以恢复。</translation></message>
<message><source>true or false</source>
    <translation>true 或 false</translation></message>
<message><source>without</source>
    <translation>不含</translation></message>
<message><source>without tag</source>
    <translation>不含标签</translation></message>
<message><source>word</source>
    <translation>词</translation></message>
<message><source>words</source>
    <translation>词</translation></message>
<message><source>you</source>
    <translation>你</translation></message>
<message><source>“%1”</source>
    <translation>“%1”</translation></message>
<message><source>“%1” exists, so the two become one.</source>
    <translation>“%1”已存在，两者将合并。</translation></message>
<message><source>“%1” has been changed since. Revert the later change first, in Activity.</source>
    <translation>“%1”此后已被更改。请先在“动态”中还原之后的更改。</translation></message>
<message><source>“%1” was also changed elsewhere. Your typing is kept: open it to choose.</source>
    <translation>“%1”也在别处被更改了。你的输入已保留：打开它即可选择。</translation></message>
<message><source>“%1” was in the trash, and is back with your edit</source>
    <translation>“%1”原在回收站中，现已连同你的编辑一起恢复</translation></message>
<message><source>⋯ %1 unchanged characters ⋯</source>
    <translation>⋯ %1 个未更改的字符 ⋯</translation></message>
</context>
</TS>
