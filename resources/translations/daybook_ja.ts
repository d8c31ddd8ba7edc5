<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="ja">
<context>
<name>daybook</name>
<message><source> Claude is not connected to Daybook yet.</source>
    <translation> Claude はまだ Daybook に接続されていません。</translation></message>
<message><source> ⋯ %1 more characters ⋯ </source>
    <translation> ⋯ ほか %1 文字 ⋯ </translation></message>
<message><source>"%1" can be read day first or month first. Write it as 2025-04-03.</source>
    <translation>「%1」は日が先とも月が先とも読めます。2025-04-03 の形で書いてください。</translation></message>
<message><source>"%1" cannot move below itself: that would make a cycle.</source>
    <translation>「%1」を自身の下へは移動できません。循環してしまいます。</translation></message>
<message><source>"%1" has %2 items, and the limit is %3.</source>
    <translation>「%1」には %2 個の項目がありますが、上限は %3 個です。</translation></message>
<message><source>"%1" has the wrong type or form.</source>
    <translation>「%1」の型または形式が正しくありません。</translation></message>
<message><source>"%1" is kept out of sync and "%2" is not. To merge them, first exclude both or neither.</source>
    <translation>「%1」は同期の対象外ですが、「%2」は対象です。統合するには、先に両方の設定をそろえてください。</translation></message>
<message><source>"%1" is neither yes nor no.</source>
    <translation>「%1」は「はい」でも「いいえ」でもありません。</translation></message>
<message><source>"%1" is not a date such as 2025-04-03 14:30.</source>
    <translation>「%1」は 2025-04-03 14:30 のような日付ではありません。</translation></message>
<message><source>"%1" is not a list.</source>
    <translation>「%1」はリストではありません。</translation></message>
<message><source>"%1" is not a path from the repository's root.</source>
    <translation>「%1」はリポジトリのルートからのパスではありません。</translation></message>
<message><source>"%1" is not a path inside a repository, nor inside %2.</source>
    <translation>「%1」はリポジトリ内のパスでも、%2 内のパスでもありません。</translation></message>
<message><source>"%1" is not a path inside the repository, which is at %2.</source>
    <translation>「%1」は %2 にあるリポジトリ内のパスではありません。</translation></message>
<message><source>"%1" is not a status. Give open or done, or "" for none.</source>
    <translation>「%1」は状態ではありません。open か done、なしの場合は "" を指定してください。</translation></message>
<message><source>"%1" is not a time that Daybook knows. Examples: today, yesterday evening, this week, last month, last 3 days, 3 days ago, last friday, since monday, before march, january 2024, Q3 2025, 2024-01-15, 2024-01-01..2024-03-31, all time, 上周, 先月.</source>
    <translation>「%1」は日時として読み取れません。例: 今日、昨日、先週、先月、過去7日間、2日前、先週の金曜日、2024年1月、2024-01-15、2024-01-01..2024-03-31。</translation></message>
<message><source>"%1" is not the address of a git repository. Give one such as git@example.com:me/memory.git, an https address or a folder.</source>
    <translation>「%1」は git リポジトリのアドレスではありません。git@example.com:me/memory.git のようなアドレス、https アドレス、またはフォルダーを指定してください。</translation></message>
<message><source>"%1" is not the name of an encoding. Give one such as UTF-8, UTF-16LE, windows-1252, Shift_JIS or GB18030.</source>
    <translation>「%1」は文字コードの名前ではありません。UTF-8、UTF-16LE、windows-1252、Shift_JIS、GB18030 などを指定してください。</translation></message>
<message><source>"%1" should be %2, but is %3.</source>
    <translation>「%1」は%2のはずですが、%3 です。</translation></message>
<message><source>%1
The next start opens %2</source>
    <translation>%1
次回の起動時には %2 を開きます</translation></message>
<message><source>%1 %2 not found. %3</source>
    <translation>%1 %2 が見つかりません。%3</translation></message>
<message><source>%1 (%2)</source>
    <translation>%1（%2）</translation></message>
<message><source>%1 Delete its lines from the remote.</source>
    <translation>%1 リモートから該当する行を削除してください。</translation></message>
<message><source>%1 ago</source>
    <translation>%1前</translation></message>
<message><source>%1 already exists, and was left as it is. Choose another name.</source>
    <translation>%1 はすでに存在するため、そのままにしました。別の名前を選んでください。</translation></message>
<message><source>%1 and %2</source>
    <translation>%1と %2</translation></message>
<message><source>%1 and %2 more</source>
    <translation>%1 ほか %2 件</translation></message>
<message><source>%1 and earlier</source>
    <translation>%1以前</translation></message>
<message><source>%1 backup</source>
    <translation>%1 件のバックアップ</translation></message>
<message><source>%1 backups</source>
    <translation>%1 件のバックアップ</translation></message>
<message><source>%1 bare merge</source>
    <translation>%1 件の説明のないマージ</translation></message>
<message><source>%1 bare merges</source>
    <translation>%1 件の説明のないマージ</translation></message>
<message><source>%1 belongs to another user.</source>
    <translation>%1 は別のユーザーのものです。</translation></message>
<message><source>%1 can keep this journal after a restart.</source>
    <translation>%1 は再起動後にこのジャーナルを使えるようになります。</translation></message>
<message><source>%1 cannot be locked: %2. Check that its folder is not read-only or full.</source>
    <translation>%1 をロックできません: %2。フォルダーが読み取り専用または満杯でないか確認してください。</translation></message>
<message><source>%1 cannot be opened for writing (%2). Check that neither it nor its folder is read-only.</source>
    <translation>%1 を書き込み用に開けません（%2）。ファイルやフォルダーが読み取り専用でないか確認してください。</translation></message>
<message><source>%1 cannot be read: %2</source>
    <translation>%1 を読み取れません: %2</translation></message>
<message><source>%1 cannot be removed.</source>
    <translation>%1 を削除できません。</translation></message>
<message><source>%1 cannot be replaced while it is open (%2). Close Daybook and its clients, and try again.</source>
    <translation>%1 は開かれているため置き換えられません（%2）。Daybook とそのクライアントを終了してから、もう一度お試しください。</translation></message>
<message><source>%1 cannot be replaced: another program has it open, or it is read-only. Close it there, and try again.</source>
    <translation>%1 を置き換えられません。ほかのプログラムが開いているか、読み取り専用です。そのプログラムで閉じてから、もう一度お試しください。</translation></message>
<message><source>%1 cannot be written, because %2 beside it is read-only or another user's. Give that file the same owner and mode.</source>
    <translation>隣にある %2 が読み取り専用か別のユーザーのものであるため、%1 に書き込めません。そのファイルの所有者と権限を同じにしてください。</translation></message>
<message><source>%1 cannot be written: %2</source>
    <translation>%1 に書き込めません: %2</translation></message>
<message><source>%1 cannot be written: %2.</source>
    <translation>%1 に書き込めません: %2。</translation></message>
<message><source>%1 cannot be written: %2. Check that its folder is not read-only or full.</source>
    <translation>%1 に書き込めません: %2。フォルダーが読み取り専用または満杯でないか確認してください。</translation></message>
<message><source>%1 cannot be written: it or its disk is read-only.</source>
    <translation>%1 に書き込めません。ファイルまたはディスクが読み取り専用です。</translation></message>
<message><source>%1 change</source>
    <translation>%1 件の変更</translation></message>
<message><source>%1 changed</source>
    <translation>%1 件を変更</translation></message>
<message><source>%1 changes</source>
    <translation>%1 件の変更</translation></message>
<message><source>%1 cherry-pick or fixup</source>
    <translation>%1 件の cherry-pick や fixup</translation></message>
<message><source>%1 cherry-picks and fixups</source>
    <translation>%1 件の cherry-pick や fixup</translation></message>
<message><source>%1 commit</source>
    <translation>%1 件のコミット</translation></message>
<message><source>%1 commit by a bot</source>
    <translation>%1 件のボットによるコミット</translation></message>
<message><source>%1 commits</source>
    <translation>%1 件のコミット</translation></message>
<message><source>%1 commits by bots</source>
    <translation>%1 件のボットによるコミット</translation></message>
<message><source>%1 conflict</source>
    <translation>%1 件の競合</translation></message>
<message><source>%1 conflicts</source>
    <translation>%1 件の競合</translation></message>
<message><source>%1 conversation</source>
    <translation>%1 件の会話</translation></message>
<message><source>%1 conversations</source>
    <translation>%1 件の会話</translation></message>
<message><source>%1 conversations start with "%2". Give more of the id.</source>
    <translation>「%2」で始まる会話が %1 件あります。ID をもう少し長く指定してください。</translation></message>
<message><source>%1 day</source>
    <translation>%1 日</translation></message>
<message><source>%1 days</source>
    <translation>%1 日</translation></message>
<message><source>%1 did not let git in. Check the address, and that `git ls-remote` on it works without asking for a password or a passphrase.</source>
    <translation>%1 に git でアクセスできませんでした。アドレスと、`git ls-remote` がパスワードやパスフレーズなしで動くことを確認してください。</translation></message>
<message><source>%1 did not take this device's changes, which are kept here. git said: %2</source>
    <translation>%1 はこの端末の変更を受け付けませんでした。変更はここに残っています。git のメッセージ: %2</translation></message>
<message><source>%1 entries</source>
    <translation>%1 件のエントリ</translation></message>
<message><source>%1 entry</source>
    <translation>%1 件のエントリ</translation></message>
<message><source>%1 exists and is not a socket. It was left untouched.</source>
    <translation>%1 は存在しますがソケットではないため、そのままにしました。</translation></message>
<message><source>%1 file</source>
    <translation>%1 個のファイル</translation></message>
<message><source>%1 files</source>
    <translation>%1 個のファイル</translation></message>
<message><source>%1 git said: %2</source>
    <translation>%1 git のメッセージ: %2</translation></message>
<message><source>%1 had no date, and got the time of the import.</source>
    <translation>%1には日付がないため、インポートした日時を付けました。</translation></message>
<message><source>%1 has %2 bytes, and the limit is %3. Split it into several records.</source>
    <translation>%1は %2 バイトありますが、上限は %3 です。複数の記録に分けてください。</translation></message>
<message><source>%1 has %2 characters, and the limit is %3. Shorten it.</source>
    <translation>%1は %2 文字ありますが、上限は %3 文字です。短くしてください。</translation></message>
<message><source>%1 has been cut to 0 bytes, and was left untouched. To start afresh, delete it.</source>
    <translation>%1 は 0 バイトになっています。そのままにしました。新しく始めるには削除してください。</translation></message>
<message><source>%1 has just changed, so nothing was done. Try again.</source>
    <translation>%1 が変更されたため、何もしませんでした。もう一度お試しください。</translation></message>
<message><source>%1 has lost the table journal_entries, which holds the text of its entries. It was left untouched.</source>
    <translation>%1 にはエントリの本文を保持する journal_entries テーブルがありません。そのままにしました。</translation></message>
<message><source>%1 holds a NUL character, which cannot be stored. Remove it.</source>
    <translation>%1に保存できない NUL 文字が含まれています。削除してください。</translation></message>
<message><source>%1 holds half of a character (a lone surrogate). Remove it.</source>
    <translation>%1に不完全な文字（単独のサロゲート）が含まれています。削除してください。</translation></message>
<message><source>%1 holds something else, and was left untouched. Sync needs a repository of its own: make an empty one, without a README.</source>
    <translation>%1 には別の内容があるため、そのままにしました。同期には専用のリポジトリが必要です。README のない空のリポジトリを作ってください。</translation></message>
<message><source>%1 hour</source>
    <translation>%1 時間</translation></message>
<message><source>%1 hours</source>
    <translation>%1 時間</translation></message>
<message><source>%1 in %2</source>
    <translation>%2 年は %1</translation></message>
<message><source>%1 in Review</source>
    <translation>レビューに %1</translation></message>
<message><source>%1 in the past year</source>
    <translation>過去 1 年で %1</translation></message>
<message><source>%1 in the remote is larger than %2 MiB, so Daybook did not write it. Delete it there.</source>
    <translation>リモートの %1 は %2 MiB を超えており、Daybook が書いたものではありません。リモートで削除してください。</translation></message>
<message><source>%1 in the remote was written by a newer Daybook (sync format %2; this one reads up to %3). Update Daybook on this machine. Its changes are kept here until then.</source>
    <translation>リモートの %1 は新しい Daybook が書いたものです（同期形式 %2、この版は %3 まで対応）。このコンピューターの Daybook を更新してください。それまで変更はここに保持されます。</translation></message>
<message><source>%1 is a database of another program, or of a newer Daybook (format %2), and was left untouched. Choose another store with --db, or bring its content in with `daybook import`.</source>
    <translation>%1 は別のプログラムまたは新しい Daybook（形式 %2）のデータベースのため、そのままにしました。--db で別のストアを選ぶか、`daybook import` で内容を取り込んでください。</translation></message>
<message><source>%1 is a database that is in use. Choose another name.</source>
    <translation>%1 は使用中のデータベースです。別の名前を選んでください。</translation></message>
<message><source>%1 is a folder that already exists, and is never replaced. Choose a new name.</source>
    <translation>%1 は既存のフォルダーのため、置き換えません。新しい名前を選んでください。</translation></message>
<message><source>%1 is a folder. A store is one file, such as journal.db.</source>
    <translation>%1 はフォルダーです。ストアは journal.db のような 1 つのファイルです。</translation></message>
<message><source>%1 is busy with another program (%2). Nothing was changed; try again.</source>
    <translation>%1 は別のプログラムが使用中です（%2）。何も変更していません。もう一度お試しください。</translation></message>
<message><source>%1 is damaged or is not a database (%2). It was left untouched.</source>
    <translation>%1 は破損しているか、データベースではありません（%2）。そのままにしました。</translation></message>
<message><source>%1 is damaged: %2</source>
    <translation>%1 は破損しています: %2</translation></message>
<message><source>%1 is empty, so it is not a backup.</source>
    <translation>%1 は空のため、バックアップではありません。</translation></message>
<message><source>%1 is missing. Install Daybook again.</source>
    <translation>%1 がありません。Daybook を再インストールしてください。</translation></message>
<message><source>%1 is not a Daybook store, so it has no history to merge.</source>
    <translation>%1 は Daybook のストアではないため、統合する履歴がありません。</translation></message>
<message><source>%1 is not a configuration file.</source>
    <translation>%1 は設定ファイルではありません。</translation></message>
<message><source>%1 is the store itself, and is never replaced. Choose another name.</source>
    <translation>%1 はストアそのものなので、置き換えません。別の名前を選んでください。</translation></message>
<message><source>%1 is the store itself. Choose a backup.</source>
    <translation>%1 はストアそのものです。バックアップを選んでください。</translation></message>
<message><source>%1 is this store itself, so there is nothing to merge.</source>
    <translation>%1 はこのストアそのものなので、統合するものはありません。</translation></message>
<message><source>%1 match</source>
    <translation>%1 件一致</translation></message>
<message><source>%1 matches</source>
    <translation>%1 件一致</translation></message>
<message><source>%1 memories</source>
    <translation>%1 件のメモリー</translation></message>
<message><source>%1 memory</source>
    <translation>%1 件のメモリー</translation></message>
<message><source>%1 minute</source>
    <translation>%1 分</translation></message>
<message><source>%1 minutes</source>
    <translation>%1 分</translation></message>
<message><source>%1 more record</source>
    <translation>ほか %1 件の記録</translation></message>
<message><source>%1 more records</source>
    <translation>ほか %1 件の記録</translation></message>
<message><source>%1 new entries</source>
    <translation>%1 件の新しいエントリ</translation></message>
<message><source>%1 new entry</source>
    <translation>%1 件の新しいエントリ</translation></message>
<message><source>%1 new memories</source>
    <translation>%1 件の新しいメモリー</translation></message>
<message><source>%1 new memory</source>
    <translation>%1 件の新しいメモリー</translation></message>
<message><source>%1 new note</source>
    <translation>%1 件の新しいノート</translation></message>
<message><source>%1 new notes</source>
    <translation>%1 件の新しいノート</translation></message>
<message><source>%1 note</source>
    <translation>%1 件のノート</translation></message>
<message><source>%1 notes</source>
    <translation>%1 件のノート</translation></message>
<message><source>%1 of %2</source>
    <translation>%2 の %1</translation></message>
<message><source>%1 only lists the other files, and was left out.</source>
    <translation>%1 はほかのファイルの一覧にすぎないため、除外しました。</translation></message>
<message><source>%1 private record</source>
    <translation>%1 件の非公開の記録</translation></message>
<message><source>%1 private records</source>
    <translation>%1 件の非公開の記録</translation></message>
<message><source>%1 read</source>
    <translation>%1 回参照</translation></message>
<message><source>%1 reads</source>
    <translation>%1 回参照</translation></message>
<message><source>%1 record</source>
    <translation>%1 件の記録</translation></message>
<message><source>%1 records</source>
    <translation>%1 件の記録</translation></message>
<message><source>%1 replaced</source>
    <translation>%1 件を置換</translation></message>
<message><source>%1 repositories</source>
    <translation>%1 個のリポジトリ</translation></message>
<message><source>%1 repository</source>
    <translation>%1 個のリポジトリ</translation></message>
<message><source>%1 saved this version while you were typing:</source>
    <translation>入力中に %1 がこの版を保存しました:</translation></message>
<message><source>%1 selected</source>
    <translation>%1を選択中</translation></message>
<message><source>%1 suggestion</source>
    <translation>%1 件の提案</translation></message>
<message><source>%1 suggestions</source>
    <translation>%1 件の提案</translation></message>
<message><source>%1 suggests an edit</source>
    <translation>%1 が編集を提案</translation></message>
<message><source>%1 suggests removing it</source>
    <translation>%1 が削除を提案</translation></message>
<message><source>%1 suggests that “%2” replaces it</source>
    <translation>%1 が「%2」での置き換えを提案</translation></message>
<message><source>%1 the week before</source>
    <translation>前の週は %1</translation></message>
<message><source>%1 times</source>
    <translation>%1 回</translation></message>
<message><source>%1 to %2</source>
    <translation>%1～%2</translation></message>
<message><source>%1 to send</source>
    <translation>%1が未送信</translation></message>
<message><source>%1 version</source>
    <translation>%1 件の版</translation></message>
<message><source>%1 versions</source>
    <translation>%1 件の版</translation></message>
<message><source>%1 was left as it is. %2 Mend it and try again.</source>
    <translation>%1 はそのままにしました。%2 修正してからもう一度お試しください。</translation></message>
<message><source>%1 was not imported. %2</source>
    <translation>%1 はインポートされませんでした。%2</translation></message>
<message><source>%1 was written by a newer Daybook (format %2; this one reads up to %3). It was left untouched. Restart this program, and update Daybook if that does not help.</source>
    <translation>%1 は新しい Daybook が書いたものです（形式 %2、この版は %3 まで対応）。そのままにしました。このプログラムを再起動し、直らなければ Daybook を更新してください。</translation></message>
<message><source>%1 wrote %2</source>
    <translation>%1 が書き込み（%2）</translation></message>
<message><source>%1, and left %2</source>
    <translation>%1（%2はそのまま）</translation></message>
<message><source>%1, exported on %2.</source>
    <translation>%1、%2 にエクスポート。</translation></message>
<message><source>%1, in %2</source>
    <translation>%1（%2）</translation></message>
<message><source>%1, removed</source>
    <translation>%1、削除済み</translation></message>
<message><source>%1, the latest %2</source>
    <translation>%1、最新は %2</translation></message>
<message><source>%1, to a subagent</source>
    <translation>%1（サブエージェントへ）</translation></message>
<message><source>%1. No backup holds the text.</source>
    <translation>%1。この内容を含むバックアップはありません。</translation></message>
<message><source>%1: %2</source>
    <translation>%1: %2</translation></message>
<message><source>&amp;About Daybook</source>
    <translation>Daybook について(&amp;A)</translation></message>
<message><source>&amp;Actions</source>
    <translation>操作(&amp;A)</translation></message>
<message><source>&amp;Actual Size</source>
    <translation>実際のサイズ(&amp;A)</translation></message>
<message><source>&amp;Add Inside</source>
    <translation>この中に追加(&amp;A)</translation></message>
<message><source>&amp;Back Up Now</source>
    <translation>今すぐバックアップ(&amp;B)</translation></message>
<message><source>&amp;Bold</source>
    <translation>太字(&amp;B)</translation></message>
<message><source>&amp;Clear Filters</source>
    <translation>絞り込みを解除(&amp;C)</translation></message>
<message><source>&amp;Close Window</source>
    <translation>ウィンドウを閉じる(&amp;C)</translation></message>
<message><source>&amp;Code</source>
    <translation>コード(&amp;C)</translation></message>
<message><source>&amp;Copy</source>
    <translation>コピー(&amp;C)</translation></message>
<message><source>&amp;Dark</source>
    <translation>ダーク(&amp;D)</translation></message>
<message><source>&amp;Delete</source>
    <translation>削除(&amp;D)</translation></message>
<message><source>&amp;Delete for Good…</source>
    <translation>完全に削除(&amp;D)…</translation></message>
<message><source>&amp;Edit</source>
    <translation>編集(&amp;E)</translation></message>
<message><source>&amp;Edit or Preview Text</source>
    <translation>本文の編集とプレビューを切り替え(&amp;E)</translation></message>
<message><source>&amp;Empty the Trash…</source>
    <translation>ゴミ箱を空にする(&amp;E)…</translation></message>
<message><source>&amp;Entry</source>
    <translation>エントリ(&amp;E)</translation></message>
<message><source>&amp;Export…</source>
    <translation>エクスポート(&amp;E)…</translation></message>
<message><source>&amp;File</source>
    <translation>ファイル(&amp;F)</translation></message>
<message><source>&amp;Find</source>
    <translation>検索(&amp;F)</translation></message>
<message><source>&amp;Go to Anything…</source>
    <translation>どこへでも移動(&amp;G)…</translation></message>
<message><source>&amp;Help</source>
    <translation>ヘルプ(&amp;H)</translation></message>
<message><source>&amp;Import…</source>
    <translation>インポート(&amp;I)…</translation></message>
<message><source>&amp;Italic</source>
    <translation>斜体(&amp;I)</translation></message>
<message><source>&amp;Jump to Date…</source>
    <translation>日付へ移動(&amp;J)…</translation></message>
<message><source>&amp;Keyboard Shortcuts</source>
    <translation>キーボードショートカット(&amp;K)</translation></message>
<message><source>&amp;Light</source>
    <translation>ライト(&amp;L)</translation></message>
<message><source>&amp;Link</source>
    <translation>リンク(&amp;L)</translation></message>
<message><source>&amp;Move to Project…</source>
    <translation>プロジェクトへ移動(&amp;M)…</translation></message>
<message><source>&amp;New</source>
    <translation>新規(&amp;N)</translation></message>
<message><source>&amp;Not Useful</source>
    <translation>役に立たない(&amp;N)</translation></message>
<message><source>&amp;Note</source>
    <translation>ノート(&amp;N)</translation></message>
<message><source>&amp;Open</source>
    <translation>開く(&amp;O)</translation></message>
<message><source>&amp;Pinned</source>
    <translation>ピン留め(&amp;P)</translation></message>
<message><source>&amp;Quit</source>
    <translation>終了(&amp;Q)</translation></message>
<message><source>&amp;Redo</source>
    <translation>やり直す(&amp;R)</translation></message>
<message><source>&amp;Redo: %1</source>
    <translation>やり直す(&amp;R): %1</translation></message>
<message><source>&amp;Remove Tag…</source>
    <translation>タグを外す(&amp;R)…</translation></message>
<message><source>&amp;Rename</source>
    <translation>名前を変更(&amp;R)</translation></message>
<message><source>&amp;Restore</source>
    <translation>復元(&amp;R)</translation></message>
<message><source>&amp;Restore This Version</source>
    <translation>この版に戻す(&amp;R)</translation></message>
<message><source>&amp;Restore a Backup…</source>
    <translation>バックアップから復元(&amp;R)…</translation></message>
<message><source>&amp;Revert</source>
    <translation>取り消す(&amp;R)</translation></message>
<message><source>&amp;Save Now</source>
    <translation>今すぐ保存(&amp;S)</translation></message>
<message><source>&amp;Sort By</source>
    <translation>並べ替え(&amp;S)</translation></message>
<message><source>&amp;Tick or Untick</source>
    <translation>チェックを切り替え(&amp;T)</translation></message>
<message><source>&amp;Undo</source>
    <translation>元に戻す(&amp;U)</translation></message>
<message><source>&amp;Undo: %1</source>
    <translation>元に戻す(&amp;U): %1</translation></message>
<message><source>&amp;View</source>
    <translation>表示(&amp;V)</translation></message>
<message><source>; %1 to look at</source>
    <translation>、%1が要確認</translation></message>
<message><source>; %1 to send</source>
    <translation>、%1が未送信</translation></message>
<message><source>A JSON object has more keys than the limit of %1.</source>
    <translation>JSON オブジェクトのキーが上限の %1 個を超えています。</translation></message>
<message><source>A connected app can read and write your entries, memories and notes, but not the private ones. You see what will change before it does.</source>
    <translation>接続したアプリは、非公開のものを除くエントリ、メモリー、ノートを読み書きできます。変更内容は事前に確認できます。</translation></message>
<message><source>A decision, a fix, or anything else worth finding again.</source>
    <translation>決定、修正など、あとで見つけたいことなら何でも。</translation></message>
<message><source>A file for each record, for Obsidian or git</source>
    <translation>記録ごとに 1 ファイル。Obsidian や git 向け</translation></message>
<message><source>A file's path</source>
    <translation>ファイルのパス</translation></message>
<message><source>A local memory that you and Claude share.

Store: %1
MIT licence. Built with Qt %2.</source>
    <translation>あなたと Claude が共有するローカルの記憶。

ストア: %1
MIT ライセンス。Qt %2 を使用。</translation></message>
<message><source>A memory and a note have all the keywords.</source>
    <translation>すべてのキーワードを含むメモリーとノートがあります。</translation></message>
<message><source>A memory has all the keywords.</source>
    <translation>すべてのキーワードを含むメモリーがあります。</translation></message>
<message><source>A memory has to come after its parent.</source>
    <translation>メモリーは親より後にある必要があります。</translation></message>
<message><source>A memory named "%1" already exists there. Edit that one, or choose another name.</source>
    <translation>そこには「%1」というメモリーがすでにあります。それを編集するか、別の名前を選んでください。</translation></message>
<message><source>A memory that is not here</source>
    <translation>ここにないメモリー</translation></message>
<message><source>A newer Daybook</source>
    <translation>新しい Daybook</translation></message>
<message><source>A note has all the keywords.</source>
    <translation>すべてのキーワードを含むノートがあります。</translation></message>
<message><source>A note is one line for later. Claude sees a project's notes when it works there, and notes with no project everywhere.</source>
    <translation>ノートは、あとのための一行です。Claude は作業中のプロジェクトのノートと、プロジェクトのないノートを見ます。</translation></message>
<message><source>A note needs some text.</source>
    <translation>ノートには本文が必要です。</translation></message>
<message><source>A program that is reading or copying the store keeps old pages in %1-wal or among the backups. Purge again when it has ended.</source>
    <translation>ストアを読み取りまたはコピー中のプログラムがあり、古いページが %1-wal やバックアップに残っています。終了後にもう一度消去してください。</translation></message>
<message><source>A project needs a name.</source>
    <translation>プロジェクトには名前が必要です。</translation></message>
<message><source>A quote in the row on line %1 is never closed.</source>
    <translation>%1 行目の引用符が閉じられていません。</translation></message>
<message><source>A record in %1 is damaged. %2</source>
    <translation>%1 の記録が破損しています。%2</translation></message>
<message><source>A record that suggestion %1 is about is not here. Restore it from the trash first.</source>
    <translation>提案 %1 の対象の記録がありません。先にゴミ箱から復元してください。</translation></message>
<message><source>A record was changed meanwhile, so nothing was done. Try again.</source>
    <translation>その間に記録が変更されたため、何もしませんでした。もう一度お試しください。</translation></message>
<message><source>A record's fields must be a JSON object.</source>
    <translation>記録のフィールドは JSON オブジェクトでなければなりません。</translation></message>
<message><source>A slash does not part names: give each by itself, as in %1.</source>
    <translation>スラッシュでは名前を区切れません。%1 のように 1 つずつ指定してください。</translation></message>
<message><source>A socket's path can have at most %1 bytes, and %2 is longer. Choose a shorter one with --socket.</source>
    <translation>ソケットのパスは %1 バイトまでですが、%2 はそれより長いです。--socket で短いパスを指定してください。</translation></message>
<message><source>A tag</source>
    <translation>タグ</translation></message>
<message><source>A tag holds a control character. Remove it.</source>
    <translation>タグに制御文字が含まれています。削除してください。</translation></message>
<message><source>A tag needs a name, without commas.</source>
    <translation>タグにはカンマを含まない名前が必要です。</translation></message>
<message><source>A temporary file cannot be read.</source>
    <translation>一時ファイルを読み取れません。</translation></message>
<message><source>A temporary file cannot be written in %1: %2</source>
    <translation>%1 に一時ファイルを書き込めません: %2</translation></message>
<message><source>A temporary file cannot be written.</source>
    <translation>一時ファイルを書き込めません。</translation></message>
<message><source>Accept</source>
    <translation>承認</translation></message>
<message><source>Accepted a suggestion</source>
    <translation>提案を承認しました</translation></message>
<message><source>Activity</source>
    <translation>アクティビティ</translation></message>
<message><source>Add &amp;Tag…</source>
    <translation>タグを追加(&amp;T)…</translation></message>
<message><source>Add a memory</source>
    <translation>メモリーを追加</translation></message>
<message><source>Add a tag</source>
    <translation>タグを追加</translation></message>
<message><source>Add hooks for the brief, hints and capture: %1</source>
    <translation>概要、ヒント、自動記録のフックを追加します: %1</translation></message>
<message><source>Add note</source>
    <translation>ノートを追加</translation></message>
<message><source>Add tag</source>
    <translation>タグを追加</translation></message>
<message><source>Add the journal-&amp;assistant agent</source>
    <translation>journal-assistant エージェントを追加(&amp;A)</translation></message>
<message><source>Add the journal-assistant agent: %1</source>
    <translation>journal-assistant エージェントを追加: %1</translation></message>
<message><source>Add the server "daybook": %1</source>
    <translation>サーバー「daybook」を追加: %1</translation></message>
<message><source>Added %1</source>
    <translation>%1 を追加</translation></message>
<message><source>Added a memory</source>
    <translation>メモリーを追加</translation></message>
<message><source>Added a note</source>
    <translation>ノートを追加</translation></message>
<message><source>Added an entry</source>
    <translation>エントリを追加</translation></message>
<message><source>Added by %1</source>
    <translation>追加: %1</translation></message>
<message><source>Additions</source>
    <translation>追加</translation></message>
<message><source>Address</source>
    <translation>アドレス</translation></message>
<message><source>Address of the git repository</source>
    <translation>git リポジトリのアドレス</translation></message>
<message><source>Adopted %1</source>
    <translation>%1 を引き継ぎ</translation></message>
<message><source>Agents</source>
    <translation>エージェント</translation></message>
<message><source>All</source>
    <translation>すべて</translation></message>
<message><source>All &amp;Versions</source>
    <translation>すべての版(&amp;V)</translation></message>
<message><source>All projects</source>
    <translation>すべてのプロジェクト</translation></message>
<message><source>All tags</source>
    <translation>すべてのタグ</translation></message>
<message><source>All versions</source>
    <translation>すべての版</translation></message>
<message><source>Already known: %1.</source>
    <translation>取り込み済み: %1。</translation></message>
<message><source>Already up to date.</source>
    <translation>すでに最新です。</translation></message>
<message><source>Already use Daybook on another computer?</source>
    <translation>別のコンピューターで Daybook をお使いですか？</translation></message>
<message><source>An MCP client</source>
    <translation>MCP クライアント</translation></message>
<message><source>An entry can replace at most %1 others.</source>
    <translation>1 つのエントリが置き換えられるのは %1 件までです。</translation></message>
<message><source>An entry cannot replace itself.</source>
    <translation>エントリは自身を置き換えられません。</translation></message>
<message><source>An entry needs a title.</source>
    <translation>エントリにはタイトルが必要です。</translation></message>
<message><source>And %1.</source>
    <translation>%1。</translation></message>
<message><source>Another computer</source>
    <translation>別のコンピューター</translation></message>
<message><source>Another device withdrew %1.</source>
    <translation>別の端末が %1を取り下げました。</translation></message>
<message><source>Another file…</source>
    <translation>別のファイル…</translation></message>
<message><source>Another program</source>
    <translation>別のプログラム</translation></message>
<message><source>Another program has just written to the store. Try again.</source>
    <translation>別のプログラムがストアに書き込んだところです。もう一度お試しください。</translation></message>
<message><source>Another program has these keys. Choose others.</source>
    <translation>このキーはほかのプログラムが使用しています。別のキーを選んでください。</translation></message>
<message><source>Another program is listening on %1.</source>
    <translation>別のプログラムが %1 で待ち受けています。</translation></message>
<message><source>Another sync of this store is still running. Try again when it has ended.</source>
    <translation>このストアの別の同期が実行中です。終了後にもう一度お試しください。</translation></message>
<message><source>Any tag</source>
    <translation>いずれかのタグ</translation></message>
<message><source>Any time</source>
    <translation>全期間</translation></message>
<message><source>As added</source>
    <translation>追加順</translation></message>
<message><source>As the &amp;System</source>
    <translation>システムに合わせる(&amp;S)</translation></message>
<message><source>As the file says</source>
    <translation>ファイルのとおり</translation></message>
<message><source>Asks Claude to save what is worth keeping after this many prompts.</source>
    <translation>この回数のプロンプトごとに、残す価値のあることを保存するよう Claude に促します。</translation></message>
<message><source>At a prompt</source>
    <translation>プロンプトを送ったとき</translation></message>
<message><source>At the start of a conversation</source>
    <translation>会話の開始時</translation></message>
<message><source>Author</source>
    <translation>作成者</translation></message>
<message><source>Automatic capture</source>
    <translation>自動記録</translation></message>
<message><source>Back</source>
    <translation>戻る</translation></message>
<message><source>Back to all activity</source>
    <translation>すべてのアクティビティに戻る</translation></message>
<message><source>Back up %1, and keep its other settings.</source>
    <translation>%1 をバックアップし、ほかの設定は保持します。</translation></message>
<message><source>Back up now</source>
    <translation>今すぐバックアップ</translation></message>
<message><source>Backed up as %1</source>
    <translation>%1 としてバックアップしました</translation></message>
<message><source>Backing up…</source>
    <translation>バックアップ中…</translation></message>
<message><source>Backups</source>
    <translation>バックアップ</translation></message>
<message><source>Before a merge</source>
    <translation>統合の前</translation></message>
<message><source>Before a restore</source>
    <translation>復元の前</translation></message>
<message><source>Before an upgrade</source>
    <translation>アップグレードの前</translation></message>
<message><source>Begun at %1</source>
    <translation>%1 に開始</translation></message>
<message><source>Best match</source>
    <translation>関連度順</translation></message>
<message><source>Bind a shortcut to “daybook quick-add” in the system's settings.</source>
    <translation>システムの設定で「daybook quick-add」にショートカットを割り当ててください。</translation></message>
<message><source>Both stores changed the same thing (%1). Review in the window has both versions.</source>
    <translation>両方のストアが同じ箇所を変更しました（%1）。ウィンドウの「レビュー」に両方の版があります。</translation></message>
<message><source>Both words, also inside longer ones</source>
    <translation>両方の語を含む（長い語の一部でも可）</translation></message>
<message><source>Box to &amp;Tick</source>
    <translation>チェックボックス(&amp;T)</translation></message>
<message><source>Branch</source>
    <translation>ブランチ</translation></message>
<message><source>Brief Claude at the start</source>
    <translation>開始時に Claude へ概要を伝える</translation></message>
<message><source>Brought back from the trash.</source>
    <translation>ゴミ箱から戻しました。</translation></message>
<message><source>By project</source>
    <translation>プロジェクト別</translation></message>
<message><source>CSV</source>
    <translation>CSV</translation></message>
<message><source>Calendar</source>
    <translation>カレンダー</translation></message>
<message><source>Cancel</source>
    <translation>キャンセル</translation></message>
<message><source>Cancelled. No backup was made.</source>
    <translation>キャンセルしました。バックアップは作成していません。</translation></message>
<message><source>Cancelled. Nothing is lost: the store's preparation goes on when it is next used.</source>
    <translation>キャンセルしました。失われたものはありません。準備は次にストアを使うときに続きます。</translation></message>
<message><source>Cancelled. Nothing was changed.</source>
    <translation>キャンセルしました。何も変更していません。</translation></message>
<message><source>Cancelled. Nothing was deleted.</source>
    <translation>キャンセルしました。何も削除していません。</translation></message>
<message><source>Cancelled. Nothing was restored.</source>
    <translation>キャンセルしました。何も復元していません。</translation></message>
<message><source>Cancelling…</source>
    <translation>キャンセル中…</translation></message>
<message><source>Cannot connect to %1: %2.</source>
    <translation>%1 に接続できません: %2。</translation></message>
<message><source>Cannot keep a draft in %1: %2</source>
    <translation>%1 に下書きを保存できません: %2</translation></message>
<message><source>Cannot listen on %1: %2.</source>
    <translation>%1 で待ち受けできません: %2。</translation></message>
<message><source>Cannot listen on port %1: %2.</source>
    <translation>ポート %1 で待ち受けできません: %2。</translation></message>
<message><source>Cannot make the folder %1 for Daybook's clone.</source>
    <translation>Daybook のクローン用のフォルダー %1 を作成できません。</translation></message>
<message><source>Cannot reach %1.</source>
    <translation>%1 に到達できません。</translation></message>
<message><source>Cannot remove %1: %2</source>
    <translation>%1 を削除できません: %2</translation></message>
<message><source>Cannot write %1.</source>
    <translation>%1 に書き込めません。</translation></message>
<message><source>Cannot write %1: %2</source>
    <translation>%1 に書き込めません: %2</translation></message>
<message><source>Capture</source>
    <translation>自動記録</translation></message>
<message><source>Capture is off in this project, so Claude is told nothing.</source>
    <translation>このプロジェクトでは自動記録がオフのため、Claude には何も伝えません。</translation></message>
<message><source>Change</source>
    <translation>変更</translation></message>
<message><source>Change %1 not found.</source>
    <translation>変更 %1 が見つかりません。</translation></message>
<message><source>Change %1 not found. The reply to each edit gives its change's id.</source>
    <translation>変更 %1 が見つかりません。変更の ID は各編集への応答に含まれています。</translation></message>
<message><source>Change the date</source>
    <translation>日付を変更</translation></message>
<message><source>Changed %1</source>
    <translation>%1 を変更</translation></message>
<message><source>Changed %1.</source>
    <translation>%1を変更しました。</translation></message>
<message><source>Changed entry</source>
    <translation>変更されるエントリ</translation></message>
<message><source>Changed memory</source>
    <translation>変更されるメモリー</translation></message>
<message><source>Changed note</source>
    <translation>変更されるノート</translation></message>
<message><source>Changed on two computers at once</source>
    <translation>2 台のコンピューターで同時に変更</translation></message>
<message><source>Changes</source>
    <translation>変更</translation></message>
<message><source>Change…</source>
    <translation>変更…</translation></message>
<message><source>Check the address; it has not been saved.</source>
    <translation>アドレスを確認してください。保存はされていません。</translation></message>
<message><source>Choose a backup</source>
    <translation>バックアップを選択</translation></message>
<message><source>Choose a file from another tool, or drop it on this window.</source>
    <translation>ほかのツールのファイルを選ぶか、このウィンドウにドロップしてください。</translation></message>
<message><source>Choose a folder…</source>
    <translation>フォルダーを選択…</translation></message>
<message><source>Choose a letter, digit or sign with Ctrl, Alt or the Windows key.</source>
    <translation>文字、数字、記号のいずれかを、Ctrl、Alt、Windows キーのどれかと組み合わせてください。</translation></message>
<message><source>Choose a store, or name a new one</source>
    <translation>ストアを選ぶか、新しい名前を付けてください</translation></message>
<message><source>Choose files…</source>
    <translation>ファイルを選択…</translation></message>
<message><source>Choose one in the list, or write a new one.</source>
    <translation>一覧から選ぶか、新しく書いてください。</translation></message>
<message><source>Claude Code's `claude` program was not found. Install Claude Code, or put its folder on PATH, and try again.</source>
    <translation>Claude Code の `claude` プログラムが見つかりません。Claude Code をインストールするか、そのフォルダーを PATH に追加してから、もう一度お試しください。</translation></message>
<message><source>Claude can read whatever you import, unless it is marked private.</source>
    <translation>非公開にしない限り、インポートした内容は Claude が読めます。</translation></message>
<message><source>Claude can see %1 again</source>
    <translation>%1が再び Claude に見えるようになりました</translation></message>
<message><source>Claude can see it again</source>
    <translation>再び Claude に見えるようになりました</translation></message>
<message><source>Claude can use Daybook whether the window is open or not.</source>
    <translation>ウィンドウが開いていなくても、Claude は Daybook を使えます。</translation></message>
<message><source>Claude cannot see or change private records</source>
    <translation>Claude は非公開の記録を見ることも変更することもできません</translation></message>
<message><source>Claude is given this: %1 of at most %2 characters.</source>
    <translation>Claude にはこの内容が渡されます。%1 文字（上限 %2 文字）。</translation></message>
<message><source>Claude is told of pinned records when a session starts</source>
    <translation>ピン留めした記録は、会話の開始時に Claude に伝えられます</translation></message>
<message><source>Claude then keeps this journal, and looks things up in it.</source>
    <translation>Claude がこのジャーナルを書き、必要なときに調べるようになります。</translation></message>
<message><source>Clear the search, then the filters</source>
    <translation>検索を消し、次に絞り込みを解除</translation></message>
<message><source>Close</source>
    <translation>閉じる</translation></message>
<message><source>Combine them freely, or ask a question in plain words.</source>
    <translation>自由に組み合わせられます。普通の言葉で質問することもできます。</translation></message>
<message><source>Command</source>
    <translation>コマンド</translation></message>
<message><source>Command line</source>
    <translation>コマンドライン</translation></message>
<message><source>Commit</source>
    <translation>コミット</translation></message>
<message><source>Commits</source>
    <translation>コミット</translation></message>
<message><source>Con&amp;firmed</source>
    <translation>確認済み(&amp;F)</translation></message>
<message><source>Confirm</source>
    <translation>確認済みにする</translation></message>
<message><source>Confirmed</source>
    <translation>確認済み</translation></message>
<message><source>Confirmed %1</source>
    <translation>%1を確認済みにしました</translation></message>
<message><source>Conflicts</source>
    <translation>競合</translation></message>
<message><source>Connect</source>
    <translation>接続</translation></message>
<message><source>Connect %1</source>
    <translation>%1 を接続</translation></message>
<message><source>Connect Claude…</source>
    <translation>Claude に接続…</translation></message>
<message><source>Connect to C&amp;laude…</source>
    <translation>Claude に接続(&amp;L)…</translation></message>
<message><source>Connect to Claude</source>
    <translation>Claude に接続</translation></message>
<message><source>Connected</source>
    <translation>接続済み</translation></message>
<message><source>Connected. %1</source>
    <translation>接続済み。%1</translation></message>
<message><source>Connected. Restart it to load Daybook.</source>
    <translation>接続しました。再起動すると Daybook が読み込まれます。</translation></message>
<message><source>Connected: %1</source>
    <translation>接続中: %1</translation></message>
<message><source>Connecting…</source>
    <translation>接続しています…</translation></message>
<message><source>Connections</source>
    <translation>接続</translation></message>
<message><source>Connect…</source>
    <translation>接続…</translation></message>
<message><source>Contents unknown</source>
    <translation>内容は不明</translation></message>
<message><source>Continue</source>
    <translation>続ける</translation></message>
<message><source>Conversation</source>
    <translation>会話</translation></message>
<message><source>Conversation "%1" not found. `daybook conversations` lists them.</source>
    <translation>会話「%1」が見つかりません。`daybook conversations` で一覧できます。</translation></message>
<message><source>Conversations</source>
    <translation>会話</translation></message>
<message><source>Copied</source>
    <translation>コピーしました</translation></message>
<message><source>Copied the new token</source>
    <translation>新しいトークンをコピーしました</translation></message>
<message><source>Copied the token</source>
    <translation>トークンをコピーしました</translation></message>
<message><source>Copy</source>
    <translation>コピー</translation></message>
<message><source>Copy Code: %1</source>
    <translation>コードをコピー: %1</translation></message>
<message><source>Copy as &amp;Markdown</source>
    <translation>Markdown としてコピー(&amp;M)</translation></message>
<message><source>Copy as Markdown</source>
    <translation>Markdown としてコピー</translation></message>
<message><source>Copy the token</source>
    <translation>トークンをコピー</translation></message>
<message><source>Create %1.</source>
    <translation>%1 を作成します。</translation></message>
<message><source>Ctrl+Enter saves · Esc keeps the draft</source>
    <translation>Ctrl+Enter で保存 · Esc で下書きを保持</translation></message>
<message><source>Cu&amp;t</source>
    <translation>切り取り(&amp;T)</translation></message>
<message><source>Current</source>
    <translation>現行</translation></message>
<message><source>Current: %1</source>
    <translation>現行: %1</translation></message>
<message><source>Cut a memory first</source>
    <translation>先にメモリーを切り取ってください</translation></message>
<message><source>Daily</source>
    <translation>毎日</translation></message>
<message><source>Dark</source>
    <translation>ダーク</translation></message>
<message><source>Date</source>
    <translation>日付</translation></message>
<message><source>Date: %1</source>
    <translation>日付: %1</translation></message>
<message><source>Dated the first of their month, since they name no day: %1.</source>
    <translation>日の指定がないため、その月の 1 日としました: %1。</translation></message>
<message><source>Day</source>
    <translation>日</translation></message>
<message><source>Day first: %1</source>
    <translation>日が先: %1</translation></message>
<message><source>Day or month first?</source>
    <translation>日と月のどちらが先ですか？</translation></message>
<message><source>Daybook %1</source>
    <translation>Daybook %1</translation></message>
<message><source>Daybook and Claude use %1 from their next start on. Nothing is moved or deleted.</source>
    <translation>Daybook と Claude は次回の起動から %1 を使います。移動や削除は行いません。</translation></message>
<message><source>Daybook does not export .%1 files. End the name in .db, .json, .md or .csv, or in / for a folder of Markdown files.</source>
    <translation>.%1 ファイルにはエクスポートできません。名前の末尾を .db、.json、.md、.csv のいずれか、Markdown のフォルダーなら / にしてください。</translation></message>
<message><source>Daybook exports, CSV, Markdown folders, past conversations, or the files of other memories and journals. You see a preview first.</source>
    <translation>Daybook のエクスポート、CSV、Markdown フォルダー、過去の会話、ほかの記憶ツールや日記のファイル。先にプレビューを表示します。</translation></message>
<message><source>Daybook is already running for this store, but does not answer.</source>
    <translation>このストアでは Daybook がすでに動いていますが、応答がありません。</translation></message>
<message><source>Daybook is taking in your entries and making them searchable. You can cancel below, and go on later.</source>
    <translation>エントリを取り込み、検索できるようにしています。下でキャンセルして、あとで続けることもできます。</translation></message>
<message><source>Daybook keeps text only. Save the image as a file, and write its path here.</source>
    <translation>Daybook が保存するのはテキストだけです。画像はファイルに保存し、そのパスをここに書いてください。</translation></message>
<message><source>Daybook makes one on each day that the store changes.</source>
    <translation>ストアに変更があった日ごとに、Daybook が 1 つ作成します。</translation></message>
<message><source>Daybook opened its file in place, and keeps a backup %1.</source>
    <translation>Daybook はそのファイルをそのまま開き、%1のバックアップを保管しています。</translation></message>
<message><source>Daybook store</source>
    <translation>Daybook ストア</translation></message>
<message><source>Daybook stores (*.db);;All files (*)</source>
    <translation>Daybook ストア (*.db);;すべてのファイル (*)</translation></message>
<message><source>Daybook's clone in %1 lacks %2.</source>
    <translation>%1 にある Daybook のクローンに %2 がありません。</translation></message>
<message><source>Days</source>
    <translation>日</translation></message>
<message><source>Decided</source>
    <translation>決めたこと</translation></message>
<message><source>Delete</source>
    <translation>削除</translation></message>
<message><source>Delete %1 for good?</source>
    <translation>%1を完全に削除しますか？</translation></message>
<message><source>Delete Its Entries</source>
    <translation>そのエントリを削除</translation></message>
<message><source>Delete for good</source>
    <translation>完全に削除</translation></message>
<message><source>Delete for good…</source>
    <translation>完全に削除…</translation></message>
<message><source>Deleted %1 for good</source>
    <translation>%1を完全に削除しました</translation></message>
<message><source>Deleting is not finished</source>
    <translation>削除は完了していません</translation></message>
<message><source>Details</source>
    <translation>詳細</translation></message>
<message><source>Digest</source>
    <translation>ダイジェスト</translation></message>
<message><source>Disconnect</source>
    <translation>接続を解除</translation></message>
<message><source>Disconnect %1</source>
    <translation>%1 の接続を解除</translation></message>
<message><source>Disconnect…</source>
    <translation>接続を解除…</translation></message>
<message><source>Dismiss</source>
    <translation>却下</translation></message>
<message><source>Dismissed a suggestion</source>
    <translation>提案を却下しました</translation></message>
<message><source>Done</source>
    <translation>完了</translation></message>
<message><source>Drop files or a folder here</source>
    <translation>ファイルやフォルダーをここにドロップ</translation></message>
<message><source>Drop “%1”</source>
    <translation>「%1」を外す</translation></message>
<message><source>E&amp;ntry</source>
    <translation>エントリ(&amp;N)</translation></message>
<message><source>E&amp;xport…</source>
    <translation>エクスポート(&amp;X)…</translation></message>
<message><source>Each app sends it as a bearer token. Renewing it locks out all that have the old one.</source>
    <translation>各アプリはこれを Bearer トークンとして送ります。更新すると、古いトークンを持つアプリはすべて接続できなくなります。</translation></message>
<message><source>Each conversation of a connected agent is listed here, with what it was told, what it read and what it wrote.</source>
    <translation>接続したエージェントの会話がここに並び、伝えられたこと、読んだこと、書いたことを確認できます。</translation></message>
<message><source>Each is listed once Claude has worked in it.</source>
    <translation>Claude が作業したリポジトリがここに表示されます。</translation></message>
<message><source>Earlier</source>
    <translation>前へ</translation></message>
<message><source>Earlier year</source>
    <translation>前の年</translation></message>
<message><source>Edit</source>
    <translation>編集</translation></message>
<message><source>Edit F&amp;iles</source>
    <translation>関連ファイルを編集(&amp;I)</translation></message>
<message><source>Edit Files</source>
    <translation>関連ファイルを編集</translation></message>
<message><source>Edit the Markdown</source>
    <translation>Markdown を編集</translation></message>
<message><source>Edited</source>
    <translation>編集日時</translation></message>
<message><source>Edited %1</source>
    <translation>%1 を編集</translation></message>
<message><source>Edited a memory</source>
    <translation>メモリーを編集</translation></message>
<message><source>Edited a note</source>
    <translation>ノートを編集</translation></message>
<message><source>Edited an entry</source>
    <translation>エントリを編集</translation></message>
<message><source>Editing</source>
    <translation>編集中</translation></message>
<message><source>Editing note %1</source>
    <translation>ノート %1 を編集中</translation></message>
<message><source>Edits</source>
    <translation>編集</translation></message>
<message><source>Empty</source>
    <translation>空</translation></message>
<message><source>Empty…</source>
    <translation>空にする…</translation></message>
<message><source>Entries</source>
    <translation>エントリ</translation></message>
<message><source>Entries about that file, or any below that folder</source>
    <translation>そのファイル、またはそのフォルダー以下に関するエントリ</translation></message>
<message><source>Entries by project</source>
    <translation>プロジェクト別のエントリ</translation></message>
<message><source>Entries of that project</source>
    <translation>そのプロジェクトのエントリ</translation></message>
<message><source>Entries of that time; also “january 2024” or “since monday”</source>
    <translation>その期間のエントリ。「先週」「2024年1月」なども可</translation></message>
<message><source>Entries on each day of a year</source>
    <translation>1 年間の日ごとのエントリ</translation></message>
<message><source>Entries over time</source>
    <translation>エントリの推移</translation></message>
<message><source>Entries with that tag</source>
    <translation>そのタグが付いたエントリ</translation></message>
<message><source>Entries without that word</source>
    <translation>その語を含まないエントリ</translation></message>
<message><source>Entries, for a spreadsheet</source>
    <translation>エントリ。表計算ソフト向け</translation></message>
<message><source>Entry %1</source>
    <translation>エントリ %1</translation></message>
<message><source>Entry %1 cannot replace entry %2, which comes after it: that would make a circle. To go back to an earlier decision, add an entry that replaces the latest.</source>
    <translation>エントリ %1 は、その後に続くエントリ %2 を置き換えられません。循環してしまいます。以前の決定に戻すには、最新のものを置き換えるエントリを追加してください。</translation></message>
<message><source>Erasing…</source>
    <translation>消去中…</translation></message>
<message><source>Every field, for scripts and other programs</source>
    <translation>全フィールド。スクリプトやほかのプログラム向け</translation></message>
<message><source>Everyone</source>
    <translation>全員</translation></message>
<message><source>Everything</source>
    <translation>すべて</translation></message>
<message><source>Everything goes back to how it was then. The present store is kept beside the backups, so you can return to it.</source>
    <translation>すべてがその時点の状態に戻ります。現在のストアはバックアップと一緒に保管されるので、あとで戻せます。</translation></message>
<message><source>Export</source>
    <translation>エクスポート</translation></message>
<message><source>Export to</source>
    <translation>エクスポート先</translation></message>
<message><source>Exported</source>
    <translation>エクスポートしました</translation></message>
<message><source>Exporting…</source>
    <translation>エクスポート中…</translation></message>
<message><source>Export…</source>
    <translation>エクスポート…</translation></message>
<message><source>F&amp;ormat</source>
    <translation>書式(&amp;O)</translation></message>
<message><source>Fi&amp;lter</source>
    <translation>絞り込み(&amp;L)</translation></message>
<message><source>Files</source>
    <translation>ファイル</translation></message>
<message><source>Files that are gone</source>
    <translation>なくなったファイル</translation></message>
<message><source>Files that are not Markdown were left out (%1).</source>
    <translation>Markdown 以外のファイルは除外しました（%1）。</translation></message>
<message><source>Files: %1</source>
    <translation>ファイル: %1</translation></message>
<message><source>Filter by &amp;Date…</source>
    <translation>日付で絞り込み(&amp;D)…</translation></message>
<message><source>Filter by date</source>
    <translation>日付で絞り込み</translation></message>
<message><source>Filter memories</source>
    <translation>メモリーを絞り込み</translation></message>
<message><source>Filters and saved searches</source>
    <translation>絞り込みと保存した検索</translation></message>
<message><source>Find and Rep&amp;lace in the Text</source>
    <translation>本文内の検索と置換(&amp;L)</translation></message>
<message><source>Find in the text</source>
    <translation>本文内を検索</translation></message>
<message><source>Finished deleting</source>
    <translation>削除が完了しました</translation></message>
<message><source>First commit %1</source>
    <translation>最初のコミット %1</translation></message>
<message><source>For apps on this computer that cannot start a program, as in a container. It lasts while Daybook runs.</source>
    <translation>コンテナー内など、プログラムを起動できないこのコンピューター上のアプリ向けです。Daybook の実行中だけ使えます。</translation></message>
<message><source>For example</source>
    <translation>例</translation></message>
<message><source>For the brief, hints and capture, approve Daybook's hooks in Codex with /hooks.</source>
    <translation>概要、ヒント、自動記録を使うには、Codex の /hooks で Daybook のフックを承認してください。</translation></message>
<message><source>Found on this computer</source>
    <translation>このコンピューターで見つかったもの</translation></message>
<message><source>From a newer Daybook</source>
    <translation>新しい Daybook から</translation></message>
<message><source>Gemini CLI does not trust %1, so it will not start Daybook there. Trust the folder when it asks, or with /permissions.</source>
    <translation>Gemini CLI は %1 を信頼していないため、そこでは Daybook を起動しません。確認されたとき、または /permissions でフォルダーを信頼してください。</translation></message>
<message><source>Gemini CLI starts Daybook only in folders that you trust, and you trust none yet. It asks when you start it in one.</source>
    <translation>Gemini CLI は信頼したフォルダーでのみ Daybook を起動しますが、信頼済みのフォルダーがまだありません。フォルダーで起動すると確認されます。</translation></message>
<message><source>General</source>
    <translation>一般</translation></message>
<message><source>Git remote</source>
    <translation>Git リモート</translation></message>
<message><source>Give a name that exists to merge the two.</source>
    <translation>既存の名前を指定すると、2 つを統合します。</translation></message>
<message><source>Give each of your machines the same repository, empty to begin with. Daybook reaches it through git, with the credentials that git already has.</source>
    <translation>各コンピューターに同じリポジトリを指定してください。最初は空である必要があります。Daybook は git の既存の認証情報でアクセスします。</translation></message>
<message><source>Give the new name to earlier entries and notes too</source>
    <translation>以前のエントリとノートにも新しい名前を付ける</translation></message>
<message><source>Go to a record or a command</source>
    <translation>記録やコマンドへ移動</translation></message>
<message><source>Gone: %1</source>
    <translation>なくなったファイル: %1</translation></message>
<message><source>Handoff</source>
    <translation>引き継ぎ</translation></message>
<message><source>Have the plugin start %1 on the store %2.</source>
    <translation>プラグインがストア %2 で %1 を起動するようにします。</translation></message>
<message><source>Here you settle what an agent suggests for a confirmed record, conflicts between computers, records whose files are gone, and likely duplicates.</source>
    <translation>確認済みの記録へのエージェントの提案、コンピューター間の競合、ファイルがなくなった記録、重複の候補をここで処理します。</translation></message>
<message><source>Hid %1 from Claude</source>
    <translation>%1を Claude から隠しました</translation></message>
<message><source>Hidden from Claude</source>
    <translation>Claude から隠しました</translation></message>
<message><source>Hide D&amp;one Notes</source>
    <translation>完了したノートを隠す(&amp;O)</translation></message>
<message><source>Hide done</source>
    <translation>完了を隠す</translation></message>
<message><source>Hide from Claude, or show</source>
    <translation>Claude に対して隠す、または見せる</translation></message>
<message><source>Hints at failures</source>
    <translation>失敗時のヒント</translation></message>
<message><source>Hints at files</source>
    <translation>ファイルを読むときのヒント</translation></message>
<message><source>Hints at prompts</source>
    <translation>プロンプト時のヒント</translation></message>
<message><source>How the record stands</source>
    <translation>記録の現在の状況</translation></message>
<message><source>How to &amp;Search</source>
    <translation>検索のしかた(&amp;S)</translation></message>
<message><source>How to search</source>
    <translation>検索のしかた</translation></message>
<message><source>If the file has another encoding, name it with daybook import --encoding.</source>
    <translation>ファイルの文字コードが異なる場合は、daybook import --encoding で指定してください。</translation></message>
<message><source>If you have a backup or an export, `daybook restore FILE` goes back to it.</source>
    <translation>バックアップやエクスポートがあれば、`daybook restore FILE` で戻せます。</translation></message>
<message><source>Import</source>
    <translation>インポート</translation></message>
<message><source>Import (%1)</source>
    <translation>インポート（%1）</translation></message>
<message><source>Import a Markdown folder</source>
    <translation>Markdown フォルダーをインポート</translation></message>
<message><source>Import as</source>
    <translation>取り込む種類</translation></message>
<message><source>Import files</source>
    <translation>ファイルをインポート</translation></message>
<message><source>Import new conversations from now on</source>
    <translation>今後の新しい会話を自動でインポート</translation></message>
<message><source>Import what you have</source>
    <translation>手元のデータをインポート</translation></message>
<message><source>Imported</source>
    <translation>インポート済み</translation></message>
<message><source>Imported %1</source>
    <translation>%1をインポート</translation></message>
<message><source>Imported history is left out. Search for source:git or source:conversation to list it.</source>
    <translation>インポートした履歴は除いています。表示するには source:git または source:conversation で検索してください。</translation></message>
<message><source>Importing…</source>
    <translation>インポート中…</translation></message>
<message><source>Imports</source>
    <translation>インポート</translation></message>
<message><source>Import…</source>
    <translation>インポート…</translation></message>
<message><source>In Review</source>
    <translation>レビュー待ち</translation></message>
<message><source>In a text</source>
    <translation>本文内</translation></message>
<message><source>In all: %1.</source>
    <translation>合計: %1。</translation></message>
<message><source>In the journal's list</source>
    <translation>ジャーナルの一覧内</translation></message>
<message><source>In the trash</source>
    <translation>ゴミ箱内</translation></message>
<message><source>In use</source>
    <translation>使用中</translation></message>
<message><source>Include private records</source>
    <translation>非公開の記録を含める</translation></message>
<message><source>Indent a list or code</source>
    <translation>リストやコードを字下げ</translation></message>
<message><source>Inside</source>
    <translation>親</translation></message>
<message><source>Insights</source>
    <translation>ふりかえり</translation></message>
<message><source>Install Git for Windows, for example with: winget install Git.Git</source>
    <translation>Git for Windows をインストールしてください。例: winget install Git.Git</translation></message>
<message><source>Install git, for example with: xcode-select --install</source>
    <translation>git をインストールしてください。例: xcode-select --install</translation></message>
<message><source>Install git.</source>
    <translation>git をインストールしてください。</translation></message>
<message><source>It cannot be moved there</source>
    <translation>そこへは移動できません</translation></message>
<message><source>It cannot be opened: %1.</source>
    <translation>開けません: %1。</translation></message>
<message><source>It changed while it was being read.</source>
    <translation>読み取り中に変更されました。</translation></message>
<message><source>It does not tell Daybook which project is open</source>
    <translation>どのプロジェクトを開いているかを Daybook に伝えていません</translation></message>
<message><source>It has been edited since. Accepting keeps that, and puts the suggestion below it.</source>
    <translation>その後に編集されています。承認すると編集内容は残り、提案はその下に追加されます。</translation></message>
<message><source>It has been edited since. This is how it reads now.</source>
    <translation>その後に編集されています。これは現在の内容です。</translation></message>
<message><source>It has more cells than the header. Put quotes around a text that holds the separator.</source>
    <translation>見出しよりセルが多くなっています。区切り文字を含むテキストは引用符で囲んでください。</translation></message>
<message><source>It has no Markdown files, unless in what git ignores: %1. Import one of those by its own name.</source>
    <translation>git が無視する場所以外に Markdown ファイルがありません: %1。そのいずれかを直接インポートしてください。</translation></message>
<message><source>It has no children.</source>
    <translation>子はありません。</translation></message>
<message><source>It has no date.</source>
    <translation>日付がありません。</translation></message>
<message><source>It has the tools but no brief, hints or capture, because %1 in %2 turns hooks off.</source>
    <translation>ツールは使えますが、%2 の %1 がフックを無効にしているため、概要、ヒント、自動記録はありません。</translation></message>
<message><source>It has the tools, but not the hooks for the brief, hints and capture</source>
    <translation>ツールは使えますが、概要、ヒント、自動記録のフックがありません</translation></message>
<message><source>It holds bytes that are not UTF-8. %1</source>
    <translation>UTF-8 ではないバイトが含まれています。%1</translation></message>
<message><source>It holds from the next start. Chinese and Japanese are model-translated.</source>
    <translation>次回の起動から有効です。中国語と日本語はモデルによる翻訳です。</translation></message>
<message><source>It holds more files than the limit of %1.</source>
    <translation>ファイル数が上限の %1 個を超えています。</translation></message>
<message><source>It holds no JSON object.</source>
    <translation>JSON オブジェクトが含まれていません。</translation></message>
<message><source>It holds no prompt that a person typed.</source>
    <translation>人が入力したプロンプトが含まれていません。</translation></message>
<message><source>It holds no records.</source>
    <translation>記録は含まれていません。</translation></message>
<message><source>It holds packages, or is nested too deep.</source>
    <translation>パッケージのフォルダーか、階層が深すぎます。</translation></message>
<message><source>It is JSON, but not that of Daybook, h-memory-mcp-server, notes-tool, server-memory, engram, Day One or jrnl.</source>
    <translation>JSON ですが、Daybook、h-memory-mcp-server、notes-tool、server-memory、engram、Day One、jrnl のいずれの形式でもありません。</translation></message>
<message><source>It is a Markdown document that Daybook wrote for reading. Import a .db, .json, .csv or folder export instead.</source>
    <translation>これは Daybook が閲覧用に書き出した Markdown 文書です。代わりに .db、.json、.csv またはフォルダーのエクスポートをインポートしてください。</translation></message>
<message><source>It is a database, but not of Daybook, claude-journal-mcp or claude-mem.</source>
    <translation>データベースですが、Daybook、claude-journal-mcp、claude-mem のものではありません。</translation></message>
<message><source>It is a folder without Markdown files. If it is a journal of jrnl's, export it first: %1</source>
    <translation>Markdown ファイルのないフォルダーです。jrnl のジャーナルなら、先にエクスポートしてください: %1</translation></message>
<message><source>It is a line of text, not a row of the table.</source>
    <translation>これは文章の行で、表の行ではありません。</translation></message>
<message><source>It is a link.</source>
    <translation>リンクです。</translation></message>
<message><source>It is a pipe or a device. Save its content to a file first.</source>
    <translation>パイプまたはデバイスです。先に内容をファイルに保存してください。</translation></message>
<message><source>It is a workbook or an archive that is cut short, damaged or protected by a password. Save a workbook as CSV.</source>
    <translation>途中で切れている、破損している、またはパスワードで保護されたブックかアーカイブです。ブックは CSV で保存してください。</translation></message>
<message><source>It is a workbook, or an archive other than Day One's. Save a workbook as CSV, and unpack an archive.</source>
    <translation>ブック、または Day One 以外のアーカイブです。ブックは CSV で保存し、アーカイブは展開してください。</translation></message>
<message><source>It is an encrypted jrnl journal. Export it first: %1</source>
    <translation>暗号化された jrnl のジャーナルです。先にエクスポートしてください: %1</translation></message>
<message><source>It is below the limit of %1 levels.</source>
    <translation>上限の %1 階層より深い位置にあります。</translation></message>
<message><source>It is compressed. Unpack it with `zstd -d`.</source>
    <translation>圧縮されています。`zstd -d` で展開してください。</translation></message>
<message><source>It is cut short, or unpacks to more than the limit of %1.</source>
    <translation>途中で切れているか、展開すると上限の %1 を超えます。</translation></message>
<message><source>It is empty.</source>
    <translation>空です。</translation></message>
<message><source>It is in a list that this Daybook does not know, and lacks a uid or a kind of its own.</source>
    <translation>この Daybook が知らないリストにあり、uid または種類がありません。</translation></message>
<message><source>It is in the trash.</source>
    <translation>ゴミ箱にあります。</translation></message>
<message><source>It is larger than the limit of %1 for a text file. Split it.</source>
    <translation>テキストファイルの上限 %1 を超えています。分割してください。</translation></message>
<message><source>It is longer than the limit of %1 for a line.</source>
    <translation>1 行の上限 %1 を超えています。</translation></message>
<message><source>It is longer than the limit of %1 for one text.</source>
    <translation>1 つの本文の上限 %1 を超えています。</translation></message>
<message><source>It is neither JSON nor a jrnl journal, whose entries start with a line such as [2025-04-03 14:30] Title.</source>
    <translation>JSON でも jrnl のジャーナル（エントリが [2025-04-03 14:30] タイトル のような行で始まるもの）でもありません。</translation></message>
<message><source>It is neither an entity nor a relation.</source>
    <translation>エンティティでもリレーションでもありません。</translation></message>
<message><source>It is no conversation of Claude Code, Codex or Gemini CLI.</source>
    <translation>Claude Code、Codex、Gemini CLI の会話ではありません。</translation></message>
<message><source>It is not a JSON object.</source>
    <translation>JSON オブジェクトではありません。</translation></message>
<message><source>It is not a plain file, or its name is not UTF-8.</source>
    <translation>通常のファイルではないか、名前が UTF-8 ではありません。</translation></message>
<message><source>It is not a whole line of JSON.</source>
    <translation>完全な JSON の行ではありません。</translation></message>
<message><source>It is not an object.</source>
    <translation>オブジェクトではありません。</translation></message>
<message><source>It is not in a git repository.</source>
    <translation>git リポジトリの中にありません。</translation></message>
<message><source>It is not listed again</source>
    <translation>今後は表示しません</translation></message>
<message><source>It is not text in %1. %2</source>
    <translation>%1 のテキストではありません。%2</translation></message>
<message><source>It is not text in an encoding that can be told. %1</source>
    <translation>文字コードを判別できるテキストではありません。%1</translation></message>
<message><source>It is not valid TOML at line %1: %2</source>
    <translation>%1 行目が正しい TOML ではありません: %2</translation></message>
<message><source>It is the store itself.</source>
    <translation>ストアそのものです。</translation></message>
<message><source>It leaves out %1.</source>
    <translation>%1は含まれません。</translation></message>
<message><source>It read</source>
    <translation>読んだこと</translation></message>
<message><source>It relates from "%1", which is no entity.</source>
    <translation>リレーション元の「%1」がエンティティではありません。</translation></message>
<message><source>It replaces the earlier one</source>
    <translation>以前のものを置き換える</translation></message>
<message><source>It starts empty: to bring your records along, import %1 into it.</source>
    <translation>最初は空です。記録を引き継ぐには %1 をインポートしてください。</translation></message>
<message><source>It was changed here during the import.</source>
    <translation>インポート中にこちらで変更されました。</translation></message>
<message><source>It was deleted in engram.</source>
    <translation>engram で削除されています。</translation></message>
<message><source>It was not found.</source>
    <translation>見つかりませんでした。</translation></message>
<message><source>It was told</source>
    <translation>伝えられたこと</translation></message>
<message><source>It was told nothing, and read and wrote nothing.</source>
    <translation>何も伝えられておらず、読み書きもしていません。</translation></message>
<message><source>It was written by a newer Daybook (format %1; this one reads up to %2). Update Daybook to import it.</source>
    <translation>新しい Daybook が書いたものです（形式 %1、この版は %2 まで対応）。インポートするには Daybook を更新してください。</translation></message>
<message><source>It works in every program while Daybook runs.</source>
    <translation>Daybook の実行中は、どのプログラムからでも使えます。</translation></message>
<message><source>It wrote</source>
    <translation>書いたこと</translation></message>
<message><source>Its "%1" is not an object.</source>
    <translation>「%1」がオブジェクトではありません。</translation></message>
<message><source>Its "hooks" are not an object with a list for each event.</source>
    <translation>「hooks」が、イベントごとのリストを持つオブジェクトではありません。</translation></message>
<message><source>Its Markdown files were not read. Import their folder, such as memory, by itself.</source>
    <translation>中の Markdown ファイルは読み込んでいません。memory などのフォルダーを個別にインポートしてください。</translation></message>
<message><source>Its columns are %1. Name the one that holds the text "title" or "description".</source>
    <translation>列は %1 です。本文の列に「title」または「description」という名前を付けてください。</translation></message>
<message><source>Its created_at_epoch is not a time.</source>
    <translation>created_at_epoch が日時ではありません。</translation></message>
<message><source>Its format is not one that Daybook knows. A table needs a header row that names its columns, such as date, title, description, project and tags, with commas, semicolons or tabs between them.</source>
    <translation>Daybook が知らない形式です。表には、date、title、description、project、tags などの列名をカンマ、セミコロン、タブのいずれかで区切った見出し行が必要です。</translation></message>
<message><source>Its front matter cannot be read: %1.</source>
    <translation>フロントマターを読み取れません: %1。</translation></message>
<message><source>Its name is not available.</source>
    <translation>その名前は使えません。</translation></message>
<message><source>Its properties and other fields are past the limit of %1 keys or %2.</source>
    <translation>プロパティなどのフィールドが、上限のキー %1 個または %2 を超えています。</translation></message>
<message><source>Its quotes do not pair up, as far as line %1. Double a quote in a cell.</source>
    <translation>%1 行目までの引用符が対になっていません。セル内の引用符は 2 つ重ねてください。</translation></message>
<message><source>Its servers are not written as [mcp_servers.NAME] tables, so an edit could harm other settings.</source>
    <translation>サーバーが [mcp_servers.NAME] テーブルの形で書かれていないため、編集するとほかの設定を壊すおそれがあります。</translation></message>
<message><source>Its text is gone for good.</source>
    <translation>内容は完全に削除されています。</translation></message>
<message><source>JSON</source>
    <translation>JSON</translation></message>
<message><source>Journal</source>
    <translation>ジャーナル</translation></message>
<message><source>Keep This Search in the Sidebar</source>
    <translation>この検索をサイドバーに保存</translation></message>
<message><source>Keep both</source>
    <translation>両方残す</translation></message>
<message><source>Keep mine</source>
    <translation>自分の版を残す</translation></message>
<message><source>Keep on this machine</source>
    <translation>このコンピューターにとどめる</translation></message>
<message><source>Keep the one in use</source>
    <translation>使用中のものを残す</translation></message>
<message><source>Keeps later prompts, the task list and failed commands until the conversation ends, to carry on after /clear.</source>
    <translation>/clear のあとも続けられるよう、後続のプロンプト、タスク一覧、失敗したコマンドを会話が終わるまで保持します。</translation></message>
<message><source>Kept for a newer Daybook, since this one does not know their kind: %1.</source>
    <translation>この版が知らない種類のため、新しい Daybook のために保持しました: %1。</translation></message>
<message><source>Keyboard shortcuts</source>
    <translation>キーボードショートカット</translation></message>
<message><source>Known since %1</source>
    <translation>%1 から登録</translation></message>
<message><source>Language</source>
    <translation>言語</translation></message>
<message><source>Last 7 days</source>
    <translation>過去 7 日間</translation></message>
<message><source>Last month</source>
    <translation>先月</translation></message>
<message><source>Last synced %1</source>
    <translation>最終同期: %1</translation></message>
<message><source>Last week</source>
    <translation>先週</translation></message>
<message><source>Later</source>
    <translation>次へ</translation></message>
<message><source>Later changes build on this</source>
    <translation>この上に後の変更があります</translation></message>
<message><source>Later year</source>
    <translation>次の年</translation></message>
<message><source>Least read</source>
    <translation>参照が少ない順</translation></message>
<message><source>Leave the text</source>
    <translation>本文から出る</translation></message>
<message><source>Left %1 that the person has confirmed; a suggestion waits for each.</source>
    <translation>利用者が確認済みの %1はそのままにしました。それぞれに提案が残っています。</translation></message>
<message><source>Left out %1 that would replace what the person has confirmed. The person can import the file in the window or on the command line.</source>
    <translation>確認済みの内容を置き換える %1を除外しました。利用者はウィンドウまたはコマンドラインでこのファイルをインポートできます。</translation></message>
<message><source>Left out, since git ignores them: %1.</source>
    <translation>git が無視しているため除外しました: %1。</translation></message>
<message><source>Left out: %1.</source>
    <translation>除外: %1。</translation></message>
<message><source>Less</source>
    <translation>少</translation></message>
<message><source>Light</source>
    <translation>ライト</translation></message>
<message><source>Likely duplicates</source>
    <translation>重複の候補</translation></message>
<message><source>Line %1 holds bytes that are not %2. %3</source>
    <translation>%1 行目に %2 ではないバイトがあります。%3</translation></message>
<message><source>Line %1 of %2 in the remote is damaged; everything else was synced. The device that wrote the file mends it at its next sync. If that device is gone, delete the file from the remote, and the others will send what they have of it.</source>
    <translation>リモートの %2 の %1 行目が破損しています。それ以外は同期しました。このファイルを書いた端末が次の同期で修復します。その端末がもうない場合は、リモートからファイルを削除すると、ほかの端末が持っている分を送ります。</translation></message>
<message><source>Link to a record</source>
    <translation>記録へリンク</translation></message>
<message><source>Linked from</source>
    <translation>リンク元</translation></message>
<message><source>Linked from %1</source>
    <translation>リンク元: %1</translation></message>
<message><source>Links</source>
    <translation>リンク</translation></message>
<message><source>Links to %1</source>
    <translation>リンク先: %1</translation></message>
<message><source>List or search to see the ids that exist.</source>
    <translation>一覧または検索で、存在する ID を確認してください。</translation></message>
<message><source>Location</source>
    <translation>場所</translation></message>
<message><source>Longest unchanged</source>
    <translation>変更が古い順</translation></message>
<message><source>Longest unread</source>
    <translation>参照が古い順</translation></message>
<message><source>MMM yyyy</source>
    <translation>yyyy年M月</translation></message>
<message><source>MMMM yyyy</source>
    <translation>yyyy年M月</translation></message>
<message><source>Made a suggestion</source>
    <translation>提案を作成</translation></message>
<message><source>Made on request</source>
    <translation>手動で作成</translation></message>
<message><source>Mark as &amp;Current Again</source>
    <translation>現行に戻す(&amp;C)</translation></message>
<message><source>Mark as Do&amp;ne</source>
    <translation>完了にする(&amp;N)</translation></message>
<message><source>Mark as Replaced &amp;By…</source>
    <translation>置き換え済みにする(&amp;B)…</translation></message>
<message><source>Mark as To D&amp;o</source>
    <translation>未完了にする(&amp;O)</translation></message>
<message><source>Markdown document</source>
    <translation>Markdown 文書</translation></message>
<message><source>Markdown folder</source>
    <translation>Markdown フォルダー</translation></message>
<message><source>Marked %1 as current</source>
    <translation>%1を現行に戻しました</translation></message>
<message><source>Marked %1 as done</source>
    <translation>%1を完了にしました</translation></message>
<message><source>Marked %1 as replaced</source>
    <translation>%1を置き換え済みにしました</translation></message>
<message><source>Marked %1 as to do</source>
    <translation>%1を未完了にしました</translation></message>
<message><source>Marked the earlier entry as replaced</source>
    <translation>以前のエントリを置き換え済みにしました</translation></message>
<message><source>Matches</source>
    <translation>一致した項目</translation></message>
<message><source>Memories</source>
    <translation>メモリー</translation></message>
<message><source>Memories are what stays true: your preferences, how a project is built, who is who. Ask Claude to remember something, and it shows up here.</source>
    <translation>メモリーは、好み、プロジェクトの構成、誰が誰かなど、変わらず正しいことです。Claude に覚えておくよう頼むと、ここに表示されます。</translation></message>
<message><source>Memories can be nested at most %1 levels deep.</source>
    <translation>メモリーの階層は %1 段までです。</translation></message>
<message><source>Memories go inside</source>
    <translation>メモリーの入れ先</translation></message>
<message><source>Memory</source>
    <translation>メモリー</translation></message>
<message><source>Memory "%1" not found under %2. %3</source>
    <translation>%2 の下にメモリー「%1」が見つかりません。%3</translation></message>
<message><source>Merge</source>
    <translation>統合</translation></message>
<message><source>Merged %1</source>
    <translation>%1 を統合</translation></message>
<message><source>Merging that file is not available here. The person can import it in the Daybook window.</source>
    <translation>ここではそのファイルを統合できません。利用者は Daybook のウィンドウでインポートできます。</translation></message>
<message><source>Month</source>
    <translation>月</translation></message>
<message><source>Month first: %1</source>
    <translation>月が先: %1</translation></message>
<message><source>Months</source>
    <translation>月</translation></message>
<message><source>More</source>
    <translation>多</translation></message>
<message><source>More actions</source>
    <translation>その他の操作</translation></message>
<message><source>Most read</source>
    <translation>参照が多い順</translation></message>
<message><source>Move</source>
    <translation>移動</translation></message>
<message><source>Move %1</source>
    <translation>%1を移動</translation></message>
<message><source>Move to the Top &amp;Level</source>
    <translation>最上位へ移動(&amp;L)</translation></message>
<message><source>Moved %1</source>
    <translation>%1 を移動</translation></message>
<message><source>Moved %1 to no project</source>
    <translation>%1をプロジェクトなしにしました</translation></message>
<message><source>Moved %1 to the trash</source>
    <translation>%1をゴミ箱に移しました</translation></message>
<message><source>Moved %1 to “%2”</source>
    <translation>%1を「%2」へ移動しました</translation></message>
<message><source>Moved into “%1”</source>
    <translation>「%1」の中へ移動しました</translation></message>
<message><source>Moved the entries of “%1” to the trash</source>
    <translation>「%1」のエントリをゴミ箱に移しました</translation></message>
<message><source>Moved to the top level</source>
    <translation>最上位へ移動しました</translation></message>
<message><source>Moved to the trash.</source>
    <translation>ゴミ箱に移しました。</translation></message>
<message><source>Name</source>
    <translation>名前</translation></message>
<message><source>Name the new folder</source>
    <translation>新しいフォルダーの名前</translation></message>
<message><source>Name the project whose entries should go.</source>
    <translation>エントリを削除するプロジェクトを指定してください。</translation></message>
<message><source>Name the project.</source>
    <translation>プロジェクトを指定してください。</translation></message>
<message><source>Nearly the same as %1</source>
    <translation>%1 とほぼ同じ</translation></message>
<message><source>Never</source>
    <translation>しない</translation></message>
<message><source>New</source>
    <translation>新着</translation></message>
<message><source>New entry</source>
    <translation>新しいエントリ</translation></message>
<message><source>New memory</source>
    <translation>新しいメモリー</translation></message>
<message><source>New name</source>
    <translation>新しい名前</translation></message>
<message><source>New note</source>
    <translation>新しいノート</translation></message>
<message><source>Newest</source>
    <translation>新しい順</translation></message>
<message><source>Next</source>
    <translation>次へ</translation></message>
<message><source>Next part</source>
    <translation>次の部分</translation></message>
<message><source>No</source>
    <translation>いいえ</translation></message>
<message><source>No activity yet</source>
    <translation>アクティビティはまだありません</translation></message>
<message><source>No backups yet</source>
    <translation>バックアップはまだありません</translation></message>
<message><source>No conversations yet</source>
    <translation>会話はまだありません</translation></message>
<message><source>No entries yet</source>
    <translation>エントリはまだありません</translation></message>
<message><source>No entry has a project yet.</source>
    <translation>プロジェクトの付いたエントリはまだありません。</translation></message>
<message><source>No entry has a tag yet.</source>
    <translation>タグの付いたエントリはまだありません。</translation></message>
<message><source>No entry has all of these words. These come closest.</source>
    <translation>すべての語を含むエントリはありません。近いものを表示しています。</translation></message>
<message><source>No entry has the tag "%1".</source>
    <translation>タグ「%1」の付いたエントリはありません。</translation></message>
<message><source>No entry is open</source>
    <translation>エントリは開かれていません</translation></message>
<message><source>No entry or memory is called “%1” yet.</source>
    <translation>「%1」という名前のエントリやメモリーはまだありません。</translation></message>
<message><source>No hint. Daybook stays silent unless a record clearly bears on the prompt and is not in the brief.</source>
    <translation>ヒントはありません。プロンプトに明らかに関係し、概要にも含まれない記録がない限り、Daybook は何も伝えません。</translation></message>
<message><source>No longer confirmed</source>
    <translation>確認済みを解除しました</translation></message>
<message><source>No longer confirmed: %1</source>
    <translation>確認済みを解除: %1</translation></message>
<message><source>No memories yet</source>
    <translation>メモリーはまだありません</translation></message>
<message><source>No memory has all of these words in its name, content or tags. Try fewer.</source>
    <translation>名前、内容、タグにすべての語を含むメモリーはありません。語を減らしてみてください。</translation></message>
<message><source>No notes</source>
    <translation>ノートはありません</translation></message>
<message><source>No project</source>
    <translation>プロジェクトなし</translation></message>
<message><source>No reminders and no automatic entries.</source>
    <translation>リマインダーも自動のエントリも作りません。</translation></message>
<message><source>No repositories yet</source>
    <translation>リポジトリはまだありません</translation></message>
<message><source>No status</source>
    <translation>状態なし</translation></message>
<message><source>None yet. One is made on each day that the store changes.</source>
    <translation>まだありません。ストアに変更があった日ごとに作成されます。</translation></message>
<message><source>Not connected</source>
    <translation>未接続</translation></message>
<message><source>Not found on this computer</source>
    <translation>このコンピューターには見つかりません</translation></message>
<message><source>Not in use</source>
    <translation>未使用</translation></message>
<message><source>Not saved</source>
    <translation>未保存</translation></message>
<message><source>Not saved, but kept as a draft. %1</source>
    <translation>保存できませんでしたが、下書きとして残しました。%1</translation></message>
<message><source>Not serving</source>
    <translation>停止中</translation></message>
<message><source>Not synced with %1 yet</source>
    <translation>%1 とはまだ同期していません</translation></message>
<message><source>Not synced yet</source>
    <translation>未同期</translation></message>
<message><source>Not useful</source>
    <translation>役に立たない</translation></message>
<message><source>Note</source>
    <translation>ノート</translation></message>
<message><source>Note %1</source>
    <translation>ノート %1</translation></message>
<message><source>Notes</source>
    <translation>ノート</translation></message>
<message><source>Nothing can be written in %1. Check that it is neither read-only nor full.</source>
    <translation>%1 に書き込めません。読み取り専用または満杯でないか確認してください。</translation></message>
<message><source>Nothing in it could be read. %1</source>
    <translation>何も読み取れませんでした。%1</translation></message>
<message><source>Nothing in it could be read:</source>
    <translation>何も読み取れませんでした:</translation></message>
<message><source>Nothing is listening on %1.</source>
    <translation>%1 で待ち受けているものはありません。</translation></message>
<message><source>Nothing is lost. It goes on from here when you continue, or when the store is next used.</source>
    <translation>失われたものはありません。「続ける」を押すか、次にストアを使うときに、ここから再開します。</translation></message>
<message><source>Nothing is stored by itself in these, and Claude gets no brief.</source>
    <translation>これらのプロジェクトでは何も自動保存せず、Claude に概要も伝えません。</translation></message>
<message><source>Nothing matches</source>
    <translation>一致するものはありません</translation></message>
<message><source>Nothing new to import</source>
    <translation>新しくインポートするものはありません</translation></message>
<message><source>Nothing passed</source>
    <translation>やり取りはありません</translation></message>
<message><source>Nothing selected</source>
    <translation>選択されていません</translation></message>
<message><source>Nothing to count yet</source>
    <translation>集計するものはまだありません</translation></message>
<message><source>Nothing to undo here. Activity can revert any earlier change.</source>
    <translation>ここで元に戻せるものはありません。以前の変更は「アクティビティ」で取り消せます。</translation></message>
<message><source>Nothing waits for you</source>
    <translation>対応待ちのものはありません</translation></message>
<message><source>Nothing was exported</source>
    <translation>何もエクスポートしていません</translation></message>
<message><source>Nothing was exported. %1</source>
    <translation>何もエクスポートしていません。%1</translation></message>
<message><source>Nothing was imported</source>
    <translation>何もインポートしていません</translation></message>
<message><source>Nothing was restored. %1</source>
    <translation>何も復元していません。%1</translation></message>
<message><source>Nothing was saved: the brief has %1 pinned records, and you can pin only up to the limit of %2. Unpin one first, or leave out pinned. They are: %3.</source>
    <translation>保存していません。概要にはピン留めが %1 件あり、上限は %2 件です。先に 1 件外すか、ピン留めを指定しないでください。現在のピン留め: %3。</translation></message>
<message><source>Nothing was written in this time, and nothing is open.</source>
    <translation>この期間に書かれたものも、未完了のものもありません。</translation></message>
<message><source>Now select where it belongs, and paste</source>
    <translation>移動先を選んで貼り付けてください</translation></message>
<message><source>Now the last day</source>
    <translation>次に最後の日を選択</translation></message>
<message><source>Offline</source>
    <translation>オフライン</translation></message>
<message><source>Old servers are still set up in %1, so it would have their tools twice. Import what they hold, and then take the servers out:</source>
    <translation>%1 には古いサーバーがまだ設定されており、ツールが重複します。内容をインポートしてから、サーバーを外してください:</translation></message>
<message><source>Once the journal has entries, this page shows when you worked, and on what.</source>
    <translation>エントリが増えると、いつ何に取り組んだかがここに表示されます。</translation></message>
<message><source>One line for later</source>
    <translation>あとのための一行</translation></message>
<message><source>One memory that you and Claude share. It stays on this computer, and you can see and undo everything that Claude writes.</source>
    <translation>あなたと Claude が共有するひとつの記憶。データはこのコンピューターに保存され、Claude が書いたことはすべて確認し、元に戻せます。</translation></message>
<message><source>One of its profiles lacks Daybook: %1</source>
    <translation>Daybook がないプロファイルがあります: %1</translation></message>
<message><source>Only a title or a text can keep both values. Choose one.</source>
    <translation>両方の値を残せるのはタイトルと本文だけです。どちらかを選んでください。</translation></message>
<message><source>Only entries and notes have a status.</source>
    <translation>状態があるのはエントリとノートだけです。</translation></message>
<message><source>Only the newest %1 entries count.</source>
    <translation>対象は新しい %1 件のエントリだけです。</translation></message>
<message><source>Only the person can change whether a record is %1.</source>
    <translation>記録を %1 にするかどうかは、利用者だけが変更できます。</translation></message>
<message><source>Only the person can purge, in the window or on the command line.</source>
    <translation>完全な消去は、利用者だけがウィンドウまたはコマンドラインで行えます。</translation></message>
<message><source>Only the person can settle a suggestion.</source>
    <translation>提案を処理できるのは利用者だけです。</translation></message>
<message><source>Only the user can bring in conversations or git history, with Import in the Daybook window or with `daybook import` and this path. A dry run shows what they would get.</source>
    <translation>会話や git の履歴を取り込めるのは利用者だけです。Daybook のウィンドウの「インポート」か、このパスを指定した `daybook import` を使います。ドライランで内容を確認できます。</translation></message>
<message><source>Open</source>
    <translation>開く</translation></message>
<message><source>Open Daybook</source>
    <translation>Daybook を開く</translation></message>
<message><source>Open Settings</source>
    <translation>設定を開く</translation></message>
<message><source>Open the folder</source>
    <translation>フォルダーを開く</translation></message>
<message><source>Open work; also is:done, is:replaced, is:confirmed, is:pinned and is:private</source>
    <translation>未完了の作業。is:done、is:replaced、is:confirmed、is:pinned、is:private も可</translation></message>
<message><source>Opening the journal…</source>
    <translation>ジャーナルを開いています…</translation></message>
<message><source>Opens each conversation with preferences, pinned records, open work and the latest entries.</source>
    <translation>会話の初めに、好み、ピン留めした記録、未完了の作業、最新のエントリを伝えます。</translation></message>
<message><source>Options…</source>
    <translation>オプション…</translation></message>
<message><source>Or after this long, whichever comes first.</source>
    <translation>またはこの時間が過ぎたとき。早いほうが適用されます。</translation></message>
<message><source>Other apps</source>
    <translation>その他のアプリ</translation></message>
<message><source>Other tools have notes on this computer</source>
    <translation>このコンピューターにほかのツールのメモがあります</translation></message>
<message><source>Pages</source>
    <translation>ページ</translation></message>
<message><source>Part %1 of %2</source>
    <translation>%1 / %2</translation></message>
<message><source>Part of it can be imported only by the person, in the Daybook window.</source>
    <translation>一部は利用者が Daybook のウィンドウからのみインポートできます。</translation></message>
<message><source>Past conversations</source>
    <translation>過去の会話</translation></message>
<message><source>Paste &amp;Inside</source>
    <translation>この中に貼り付け(&amp;I)</translation></message>
<message><source>Paths from the repository's root, with commas between them</source>
    <translation>リポジトリのルートからのパス（カンマ区切り）</translation></message>
<message><source>Pause Capture</source>
    <translation>自動記録を一時停止</translation></message>
<message><source>Pause capture</source>
    <translation>自動記録を一時停止</translation></message>
<message><source>Period</source>
    <translation>期間</translation></message>
<message><source>Period of a bar</source>
    <translation>棒 1 本の期間</translation></message>
<message><source>Photos, videos, recordings and PDFs were left out (%1).</source>
    <translation>写真、動画、録音、PDF は除外しました（%1）。</translation></message>
<message><source>Pick the first day</source>
    <translation>最初の日を選択</translation></message>
<message><source>Pin or unpin</source>
    <translation>ピン留めを切り替え</translation></message>
<message><source>Pinned</source>
    <translation>ピン留め</translation></message>
<message><source>Pinned %1</source>
    <translation>%1をピン留めしました</translation></message>
<message><source>Port</source>
    <translation>ポート</translation></message>
<message><source>Port %1 is in use. Choose another.</source>
    <translation>ポート %1 は使用中です。別のポートを選んでください。</translation></message>
<message><source>Preparing the journal…</source>
    <translation>ジャーナルを準備中…</translation></message>
<message><source>Preparing your journal</source>
    <translation>ジャーナルを準備しています</translation></message>
<message><source>Preparing your journal is paused</source>
    <translation>ジャーナルの準備は一時停止中です</translation></message>
<message><source>Press Enter to edit</source>
    <translation>Enter で編集</translation></message>
<message><source>Preview</source>
    <translation>プレビュー</translation></message>
<message><source>Preview…</source>
    <translation>プレビュー…</translation></message>
<message><source>Previous</source>
    <translation>前へ</translation></message>
<message><source>Previous part</source>
    <translation>前の部分</translation></message>
<message><source>Pri&amp;vate</source>
    <translation>非公開(&amp;V)</translation></message>
<message><source>Private</source>
    <translation>非公開</translation></message>
<message><source>Private records are never sent. Nor are the projects that you tick here, and what they have sent is withdrawn from your other machines.</source>
    <translation>非公開の記録は送信されません。ここでチェックしたプロジェクトも送信されず、送信済みの分はほかのコンピューターから取り下げられます。</translation></message>
<message><source>Private: hidden from Claude</source>
    <translation>非公開: Claude から隠す</translation></message>
<message><source>Progress</source>
    <translation>進行状況</translation></message>
<message><source>Project</source>
    <translation>プロジェクト</translation></message>
<message><source>Project names</source>
    <translation>プロジェクト名</translation></message>
<message><source>Project of entries</source>
    <translation>エントリのプロジェクト</translation></message>
<message><source>Project to turn capture off in</source>
    <translation>自動記録をオフにするプロジェクト</translation></message>
<message><source>Project, or empty for none</source>
    <translation>プロジェクト（なしの場合は空欄）</translation></message>
<message><source>Project: %1</source>
    <translation>プロジェクト: %1</translation></message>
<message><source>Projects</source>
    <translation>プロジェクト</translation></message>
<message><source>Projects and tags</source>
    <translation>プロジェクトとタグ</translation></message>
<message><source>Projects that stay on this machine</source>
    <translation>このコンピューターにとどめるプロジェクト</translation></message>
<message><source>Projects without capture</source>
    <translation>自動記録しないプロジェクト</translation></message>
<message><source>Properties</source>
    <translation>プロパティ</translation></message>
<message><source>Purge again</source>
    <translation>もう一度消去</translation></message>
<message><source>Purged %1</source>
    <translation>%1 を完全に消去</translation></message>
<message><source>Qt's SQLite driver is missing. Install Daybook again, or on Debian libqt6sql6-sqlite.</source>
    <translation>Qt の SQLite ドライバーがありません。Daybook を再インストールするか、Debian では libqt6sql6-sqlite をインストールしてください。</translation></message>
<message><source>Quick &amp;Add…</source>
    <translation>クイック追加(&amp;A)…</translation></message>
<message><source>Quick Add…</source>
    <translation>クイック追加…</translation></message>
<message><source>Quick add</source>
    <translation>クイック追加</translation></message>
<message><source>Quick add shortcut</source>
    <translation>クイック追加のショートカット</translation></message>
<message><source>Quick add stays a click away, and closing the window does not quit.</source>
    <translation>クイック追加をすぐに使え、ウィンドウを閉じても終了しません。</translation></message>
<message><source>Quit</source>
    <translation>終了</translation></message>
<message><source>Read as %1: %2.</source>
    <translation>%1 として読み込みました: %2。</translation></message>
<message><source>Reading failed: %1</source>
    <translation>読み取りに失敗しました: %1</translation></message>
<message><source>Reading…</source>
    <translation>読み込み中…</translation></message>
<message><source>Ready to bring in: %1.</source>
    <translation>取り込めるもの: %1。</translation></message>
<message><source>Ready to import</source>
    <translation>インポートの準備ができました</translation></message>
<message><source>Received %1, sent %2.</source>
    <translation>%1を受信し、%2を送信しました。</translation></message>
<message><source>Recently changed</source>
    <translation>変更が新しい順</translation></message>
<message><source>Reconnect…</source>
    <translation>再接続…</translation></message>
<message><source>Record %1 is of kind "%2" here and of kind "%3" there.</source>
    <translation>記録 %1 の種類が、こちらでは「%2」、あちらでは「%3」です。</translation></message>
<message><source>Records to link to</source>
    <translation>リンク先の候補</translation></message>
<message><source>Recovered your unsaved typing in “%1”</source>
    <translation>「%1」の未保存の入力を復元しました</translation></message>
<message><source>Redid a change to %1</source>
    <translation>%1 への変更をやり直し</translation></message>
<message><source>Redo</source>
    <translation>やり直す</translation></message>
<message><source>Redone: %1</source>
    <translation>やり直しました: %1</translation></message>
<message><source>Remind after minutes</source>
    <translation>リマインドまでの分数</translation></message>
<message><source>Remind after prompts</source>
    <translation>リマインドまでのプロンプト数</translation></message>
<message><source>Removals</source>
    <translation>削除</translation></message>
<message><source>Remove %1</source>
    <translation>%1 を外す</translation></message>
<message><source>Remove %1.</source>
    <translation>%1 を削除します。</translation></message>
<message><source>Remove Daybook's hooks.</source>
    <translation>Daybook のフックを削除します。</translation></message>
<message><source>Remove a tag from %1</source>
    <translation>%1からタグを外す</translation></message>
<message><source>Remove from the Sidebar</source>
    <translation>サイドバーから外す</translation></message>
<message><source>Remove tag</source>
    <translation>タグを外す</translation></message>
<message><source>Remove the journal-assistant agent: %1</source>
    <translation>journal-assistant エージェントを削除: %1</translation></message>
<message><source>Remove the server "daybook": %1</source>
    <translation>サーバー「daybook」を削除: %1</translation></message>
<message><source>Removed %1</source>
    <translation>%1 を削除</translation></message>
<message><source>Removed “%2” from %1</source>
    <translation>%1から「%2」を外しました</translation></message>
<message><source>Removing "%1" is not available here. The person can remove it in the Daybook window.</source>
    <translation>ここでは「%1」を削除できません。利用者は Daybook のウィンドウで削除できます。</translation></message>
<message><source>Rename</source>
    <translation>名前を変更</translation></message>
<message><source>Rename or Merge a &amp;Project…</source>
    <translation>プロジェクトの名前変更・統合(&amp;P)…</translation></message>
<message><source>Rename or Merge a &amp;Tag…</source>
    <translation>タグの名前変更・統合(&amp;T)…</translation></message>
<message><source>Rename or Merge…</source>
    <translation>名前変更・統合…</translation></message>
<message><source>Rename or merge a project</source>
    <translation>プロジェクトの名前変更・統合</translation></message>
<message><source>Rename or merge a tag</source>
    <translation>タグの名前変更・統合</translation></message>
<message><source>Renamed to “%1”</source>
    <translation>名前を「%1」に変更しました</translation></message>
<message><source>Renamed “%1” to “%2”</source>
    <translation>「%1」の名前を「%2」に変更しました</translation></message>
<message><source>Renew</source>
    <translation>更新</translation></message>
<message><source>Renew the token</source>
    <translation>トークンを更新</translation></message>
<message><source>Replace</source>
    <translation>置換</translation></message>
<message><source>Replace all</source>
    <translation>すべて置換</translation></message>
<message><source>Replace with</source>
    <translation>置換後の文字列</translation></message>
<message><source>Replaced</source>
    <translation>置き換え済み</translation></message>
<message><source>Replaced by</source>
    <translation>置き換え先</translation></message>
<message><source>Replaced by %1</source>
    <translation>%1 で置き換え済み</translation></message>
<message><source>Replaced by which entry?</source>
    <translation>どのエントリで置き換えますか？</translation></message>
<message><source>Replaced by…</source>
    <translation>置き換え先を選ぶ…</translation></message>
<message><source>Replaces</source>
    <translation>置き換え元</translation></message>
<message><source>Replaces %1</source>
    <translation>%1 を置き換え</translation></message>
<message><source>Report</source>
    <translation>レポート</translation></message>
<message><source>Repositories</source>
    <translation>リポジトリ</translation></message>
<message><source>Repository</source>
    <translation>リポジトリ</translation></message>
<message><source>Restore</source>
    <translation>復元</translation></message>
<message><source>Restore a backup</source>
    <translation>バックアップから復元</translation></message>
<message><source>Restore a backup…</source>
    <translation>バックアップから復元…</translation></message>
<message><source>Restore this version</source>
    <translation>この版に戻す</translation></message>
<message><source>Restored %1</source>
    <translation>%1 を復元</translation></message>
<message><source>Restored a version</source>
    <translation>版を復元しました</translation></message>
<message><source>Restored the backup %1</source>
    <translation>%1のバックアップを復元しました</translation></message>
<message><source>Restore…</source>
    <translation>復元…</translation></message>
<message><source>Restoring</source>
    <translation>復元中</translation></message>
<message><source>Revert</source>
    <translation>取り消す</translation></message>
<message><source>Revert %1</source>
    <translation>%1を取り消す</translation></message>
<message><source>Revert &amp;All That It Wrote</source>
    <translation>書いたことをすべて取り消す(&amp;A)</translation></message>
<message><source>Revert all that it wrote</source>
    <translation>書いたことをすべて取り消す</translation></message>
<message><source>Reverted</source>
    <translation>取り消し済み</translation></message>
<message><source>Reverted %1</source>
    <translation>%1を取り消しました</translation></message>
<message><source>Reverting them is one change, and can be undone.</source>
    <translation>まとめて 1 件の変更として取り消され、元に戻せます。</translation></message>
<message><source>Reverts</source>
    <translation>取り消し</translation></message>
<message><source>Review</source>
    <translation>レビュー</translation></message>
<message><source>Review…</source>
    <translation>確認…</translation></message>
<message><source>Run: claude plugin %1</source>
    <translation>実行: claude plugin %1</translation></message>
<message><source>Running</source>
    <translation>実行中</translation></message>
<message><source>S&amp;ync Now</source>
    <translation>今すぐ同期(&amp;Y)</translation></message>
<message><source>SQLite failed on %1: %2.</source>
    <translation>%1 で SQLite が失敗しました: %2。</translation></message>
<message><source>Safety net</source>
    <translation>セーフティネット</translation></message>
<message><source>Save</source>
    <translation>保存</translation></message>
<message><source>Saved</source>
    <translation>保存済み</translation></message>
<message><source>Saved searches</source>
    <translation>保存した検索</translation></message>
<message><source>Search the activity</source>
    <translation>アクティビティを検索</translation></message>
<message><source>Search, or ask a question</source>
    <translation>検索、または質問</translation></message>
<message><source>Section</source>
    <translation>セクション</translation></message>
<message><source>Select a memory to read or correct it. Drag one onto another to move it.</source>
    <translation>メモリーを選ぶと、読んだり直したりできます。別のメモリーにドラッグすると移動します。</translation></message>
<message><source>Select something to copy first</source>
    <translation>先にコピーするものを選んでください</translation></message>
<message><source>Serve over HTTP</source>
    <translation>HTTP で提供</translation></message>
<message><source>Set up sync</source>
    <translation>同期を設定</translation></message>
<message><source>Set up…</source>
    <translation>設定…</translation></message>
<message><source>Settings</source>
    <translation>設定</translation></message>
<message><source>Settled a conflict</source>
    <translation>競合を解決しました</translation></message>
<message><source>Shallow clone</source>
    <translation>シャロークローン</translation></message>
<message><source>Show &amp;History</source>
    <translation>履歴を表示(&amp;H)</translation></message>
<message><source>Show History</source>
    <translation>履歴を表示</translation></message>
<message><source>Show all %1</source>
    <translation>%1 件すべて表示</translation></message>
<message><source>Show all as source</source>
    <translation>全文をソースで表示</translation></message>
<message><source>Show all entries</source>
    <translation>すべてのエントリを表示</translation></message>
<message><source>Show fewer</source>
    <translation>表示を減らす</translation></message>
<message><source>Show history</source>
    <translation>履歴を表示</translation></message>
<message><source>Show in the tray</source>
    <translation>トレイに表示</translation></message>
<message><source>Show or Hide the &amp;Sidebar</source>
    <translation>サイドバーの表示を切り替え(&amp;S)</translation></message>
<message><source>Show or hide the sidebar</source>
    <translation>サイドバーの表示を切り替え</translation></message>
<message><source>Since %1</source>
    <translation>%1 以降</translation></message>
<message><source>Since then</source>
    <translation>その後</translation></message>
<message><source>Skipped</source>
    <translation>スキップ</translation></message>
<message><source>Skipped %1:</source>
    <translation>%1をスキップしました:</translation></message>
<message><source>Skipped records</source>
    <translation>スキップした記録</translation></message>
<message><source>Skipped: %1.</source>
    <translation>スキップ: %1。</translation></message>
<message><source>Someone else</source>
    <translation>ほかの誰か</translation></message>
<message><source>Something for later…</source>
    <translation>あとで思い出したいこと…</translation></message>
<message><source>Sort by</source>
    <translation>並べ替え</translation></message>
<message><source>Sorted: %1</source>
    <translation>並べ替え: %1</translation></message>
<message><source>Source</source>
    <translation>取り込み元</translation></message>
<message><source>Start at login</source>
    <translation>ログイン時に起動</translation></message>
<message><source>Start from your past work</source>
    <translation>これまでの作業から始める</translation></message>
<message><source>Starts a program that is not there: %1</source>
    <translation>存在しないプログラムを起動します: %1</translation></message>
<message><source>Starts another copy of Daybook: %1</source>
    <translation>別の Daybook を起動します: %1</translation></message>
<message><source>Statistics</source>
    <translation>統計</translation></message>
<message><source>Status</source>
    <translation>状態</translation></message>
<message><source>Status: %1</source>
    <translation>状態: %1</translation></message>
<message><source>Still open</source>
    <translation>残っていること</translation></message>
<message><source>Store</source>
    <translation>ストア</translation></message>
<message><source>Streak</source>
    <translation>連続日数</translation></message>
<message><source>Suggested: %1</source>
    <translation>提案: %1</translation></message>
<message><source>Suggestion %1 not found. `daybook suggestions` lists those that wait.</source>
    <translation>提案 %1 が見つかりません。`daybook suggestions` で未処理の提案を一覧できます。</translation></message>
<message><source>Suggestions</source>
    <translation>提案</translation></message>
<message><source>Suggestions waiting: %1</source>
    <translation>未処理の提案: %1</translation></message>
<message><source>Switch between entries with all of these tags, and with any of them</source>
    <translation>すべてのタグを含むか、いずれかを含むかを切り替えます</translation></message>
<message><source>Sync</source>
    <translation>同期</translation></message>
<message><source>Sync is not set up.</source>
    <translation>同期は設定されていません。</translation></message>
<message><source>Sync is not set up. Run `daybook sync --remote URL` with the address of an empty private git repository, or of the one that you sync with.</source>
    <translation>同期は設定されていません。空の非公開 git リポジトリ、または同期中のリポジトリのアドレスで `daybook sync --remote URL` を実行してください。</translation></message>
<message><source>Sync is not set up. You can do that in Settings.</source>
    <translation>同期は設定されていません。「設定」で行えます。</translation></message>
<message><source>Sync is off</source>
    <translation>同期はオフです</translation></message>
<message><source>Sync is off, so none of this leaves this computer.</source>
    <translation>同期はオフなので、この内容がこのコンピューターの外に出ることはありません。</translation></message>
<message><source>Sync is off. Every record stays, here and in the remote.</source>
    <translation>同期をオフにしました。記録はここにもリモートにも残ります。</translation></message>
<message><source>Sync is set up. %1</source>
    <translation>同期を設定しました。%1</translation></message>
<message><source>Sync keeps both in step, through a git remote of yours.</source>
    <translation>お使いの git リモートを通じて、両方を同じ状態に保ちます。</translation></message>
<message><source>Sync leaves these projects out, so none of this leaves this computer.</source>
    <translation>これらのプロジェクトは同期の対象外なので、この内容がこのコンピューターの外に出ることはありません。</translation></message>
<message><source>Sync needs attention</source>
    <translation>同期に対応が必要です</translation></message>
<message><source>Sync needs the git program, which could not be started. %1</source>
    <translation>同期には git が必要ですが、起動できませんでした。%1</translation></message>
<message><source>Sync now</source>
    <translation>今すぐ同期</translation></message>
<message><source>Sync will send these entries to %1, unless their project is excluded from it.</source>
    <translation>プロジェクトを対象外にしない限り、これらのエントリは同期で %1 に送られます。</translation></message>
<message><source>Sync would send these entries to %1, unless their project is excluded from it.</source>
    <translation>プロジェクトを対象外にしない限り、これらのエントリは同期で %1 に送られます。</translation></message>
<message><source>Synced</source>
    <translation>同期済み</translation></message>
<message><source>Synced with %1 at %2</source>
    <translation>%2 に %1 と同期しました</translation></message>
<message><source>Syncing…</source>
    <translation>同期中…</translation></message>
<message><source>System</source>
    <translation>システム</translation></message>
<message><source>System follows the desktop's colours.</source>
    <translation>「システム」はデスクトップの配色に従います。</translation></message>
<message><source>T&amp;heme</source>
    <translation>テーマ(&amp;H)</translation></message>
<message><source>Tab indents a list. Ctrl+Tab or Esc leaves the text.</source>
    <translation>Tab でリストを字下げします。Ctrl+Tab か Esc で本文から出ます。</translation></message>
<message><source>Tag</source>
    <translation>タグ</translation></message>
<message><source>Tag %1</source>
    <translation>%1にタグを付ける</translation></message>
<message><source>Tagged %1 with “%2”</source>
    <translation>%1にタグ「%2」を付けました</translation></message>
<message><source>Tags</source>
    <translation>タグ</translation></message>
<message><source>Tags: %1</source>
    <translation>タグ: %1</translation></message>
<message><source>Tells of a record that clearly bears on what you ask.</source>
    <translation>依頼の内容に明らかに関係する記録を伝えます。</translation></message>
<message><source>Tells of decisions and warnings about a file that Claude reads.</source>
    <translation>Claude が読むファイルに関する決定や注意点を伝えます。</translation></message>
<message><source>Tells of the earlier fix when a command fails with a known error.</source>
    <translation>コマンドが既知のエラーで失敗したとき、以前の直し方を伝えます。</translation></message>
<message><source>Text</source>
    <translation>本文</translation></message>
<message><source>Text, in Markdown</source>
    <translation>本文（Markdown）</translation></message>
<message><source>That cannot be undone: %1</source>
    <translation>元に戻せません: %1</translation></message>
<message><source>That conflict has been settled already.</source>
    <translation>その競合はすでに解決済みです。</translation></message>
<message><source>That entry</source>
    <translation>そのエントリ</translation></message>
<message><source>That includes %1 inside.</source>
    <translation>中にある %1も含まれます。</translation></message>
<message><source>That includes %1, which anyone who gets the export can read.</source>
    <translation>%1が含まれます。エクスポートを受け取った人は誰でも読めます。</translation></message>
<message><source>That note was also changed elsewhere. Your version is in the box, as a new note.</source>
    <translation>そのノートはほかの場所でも変更されました。あなたの版は新しいノートとして入力欄にあります。</translation></message>
<message><source>That phrase</source>
    <translation>そのフレーズ</translation></message>
<message><source>That record is no longer in the store.</source>
    <translation>その記録はもうストアにありません。</translation></message>
<message><source>That record is not in the trash.</source>
    <translation>その記録はゴミ箱にありません。</translation></message>
<message><source>That record no longer exists.</source>
    <translation>その記録はもう存在しません。</translation></message>
<message><source>That record no longer exists. It may be in the trash.</source>
    <translation>その記録はもう存在しません。ゴミ箱にあるかもしれません。</translation></message>
<message><source>That version no longer exists.</source>
    <translation>その版はもう存在しません。</translation></message>
<message><source>That version of the record has been replaced.</source>
    <translation>記録のその版は置き換えられています。</translation></message>
<message><source>That would change a record that the person has confirmed, so nothing was done. The person can do it in the Daybook window.</source>
    <translation>利用者が確認済みの記録を変更することになるため、何もしませんでした。利用者は Daybook のウィンドウで行えます。</translation></message>
<message><source>The %1</source>
    <translation>%1</translation></message>
<message><source>The JSON is broken on line %1: %2.</source>
    <translation>JSON の %1 行目に誤りがあります: %2。</translation></message>
<message><source>The JSON is nested deeper than the limit of %1.</source>
    <translation>JSON の入れ子が上限の %1 段を超えています。</translation></message>
<message><source>The TLS certificate of %1 is not trusted: it has expired, is for another name, or comes from an authority that this computer does not know.</source>
    <translation>%1 の TLS 証明書は信頼できません。期限切れか、別の名前のものか、このコンピューターが知らない認証局のものです。</translation></message>
<message><source>The brief</source>
    <translation>概要</translation></message>
<message><source>The brief is switched off in Settings.</source>
    <translation>概要は「設定」でオフになっています。</translation></message>
<message><source>The content</source>
    <translation>内容</translation></message>
<message><source>The date must be in the years 1 to 9999.</source>
    <translation>日付は西暦 1 年から 9999 年の間でなければなりません。</translation></message>
<message><source>The dates in %1 can be read both ways. What does %2 mean?</source>
    <translation>%1 の日付は 2 通りに読めます。%2 はどちらの意味ですか？</translation></message>
<message><source>The demo's made-up records would mix with your own. Start Daybook without --demo to sync.</source>
    <translation>デモの架空の記録があなたの記録と混ざってしまいます。同期するには --demo なしで Daybook を起動してください。</translation></message>
<message><source>The demo's store goes when this window closes. Start Daybook without --demo to connect.</source>
    <translation>デモのストアはこのウィンドウを閉じると消えます。接続するには --demo なしで Daybook を起動してください。</translation></message>
<message><source>The description</source>
    <translation>説明</translation></message>
<message><source>The disk that holds %1 is full or failing (%2). Nothing was changed; make room and try again.</source>
    <translation>%1 のあるディスクが満杯か故障しています（%2）。何も変更していません。空きを作ってからもう一度お試しください。</translation></message>
<message><source>The entity has no name.</source>
    <translation>エンティティに名前がありません。</translation></message>
<message><source>The entries were dated by the column "%1".</source>
    <translation>エントリの日付には「%1」列を使いました。</translation></message>
<message><source>The export failed</source>
    <translation>エクスポートに失敗しました</translation></message>
<message><source>The export will hold %1.</source>
    <translation>エクスポートには %1が含まれます。</translation></message>
<message><source>The file</source>
    <translation>ファイル</translation></message>
<message><source>The file does not show whether the day or the month comes first in "%1" on line %2.</source>
    <translation>%2 行目の「%1」が日と月のどちらが先か、ファイルからは判断できません。</translation></message>
<message><source>The file was read as %1.</source>
    <translation>ファイルは %1 として読み込みました。</translation></message>
<message><source>The file was read as %1. %2</source>
    <translation>ファイルは %1 として読み込みました。%2</translation></message>
<message><source>The file's private records come along too, but are not counted here.</source>
    <translation>ファイル内の非公開の記録も取り込まれますが、ここでは数えていません。</translation></message>
<message><source>The first line is the title. #tags are picked up.</source>
    <translation>1 行目がタイトルになります。#タグ も認識します。</translation></message>
<message><source>The folder %1 cannot be created: %2.</source>
    <translation>フォルダー %1 を作成できません: %2。</translation></message>
<message><source>The front matter of %1 was not read, and stays in the text: %2.</source>
    <translation>%1 のフロントマターは読み込めず、本文に残しました: %2。</translation></message>
<message><source>The git program could not be started. %1</source>
    <translation>git を起動できませんでした。%1</translation></message>
<message><source>The history in %1 is damaged. Nothing was merged.</source>
    <translation>%1 の履歴が破損しています。何も統合していません。</translation></message>
<message><source>The import was undone</source>
    <translation>インポートを元に戻しました</translation></message>
<message><source>The journal-assistant agent is for claude-code alone.</source>
    <translation>journal-assistant エージェントは claude-code 専用です。</translation></message>
<message><source>The last sync failed. Sync again to see why.</source>
    <translation>前回の同期は失敗しました。理由を確認するには、もう一度同期してください。</translation></message>
<message><source>The memory above it is not available.</source>
    <translation>親のメモリーを利用できません。</translation></message>
<message><source>The name</source>
    <translation>名前</translation></message>
<message><source>The name "%1" is not available there. Choose another name.</source>
    <translation>そこでは「%1」という名前を使えません。別の名前を選んでください。</translation></message>
<message><source>The name is empty.</source>
    <translation>名前が空です。</translation></message>
<message><source>The nearest names there are %1.</source>
    <translation>そこにある近い名前は %1 です。</translation></message>
<message><source>The newest %1 matches. Type more to narrow them down</source>
    <translation>一致した新しい %1 件です。さらに入力すると絞り込めます</translation></message>
<message><source>The note</source>
    <translation>ノート</translation></message>
<message><source>The note is an entry now</source>
    <translation>ノートをエントリにしました</translation></message>
<message><source>The optional journal-assistant agent records work, recovers context and finds related work, with Daybook's tools only.</source>
    <translation>任意の journal-assistant エージェントは、Daybook のツールだけを使って、作業の記録、文脈の回復、関連する作業の検索を行います。</translation></message>
<message><source>The other store purged %1. Only the person can carry that over, by importing the file in the window or on the command line.</source>
    <translation>相手のストアは %1を完全に消去しています。これを反映できるのは、ウィンドウかコマンドラインでファイルをインポートする利用者だけです。</translation></message>
<message><source>The parent of "%1" is not available. Restore it first.</source>
    <translation>「%1」の親を利用できません。先に復元してください。</translation></message>
<message><source>The person has confirmed it, so the change waits as suggestion %1.</source>
    <translation>利用者が確認済みのため、変更は提案 %1 として保留されます。</translation></message>
<message><source>The plugin cannot use a path that has a line break in it.</source>
    <translation>プラグインは改行を含むパスを使えません。</translation></message>
<message><source>The plugin is installed, but daybook is not on PATH</source>
    <translation>プラグインはインストール済みですが、daybook が PATH にありません</translation></message>
<message><source>The plugin is not the one that came with this Daybook</source>
    <translation>プラグインがこの Daybook に付属のものと異なります</translation></message>
<message><source>The plugin's folder is gone: %1</source>
    <translation>プラグインのフォルダーがなくなっています: %1</translation></message>
<message><source>The query has %1 characters, and the limit is %2. Use fewer words.</source>
    <translation>検索語は %1 文字ありますが、上限は %2 文字です。語を減らしてください。</translation></message>
<message><source>The records are purged, but the file is not clear of their words yet. %1</source>
    <translation>記録は消去しましたが、ファイルにはまだ語句が残っています。%1</translation></message>
<message><source>The records are purged, but their words are still in the store's file. Purge again to clear them.</source>
    <translation>記録は消去しましたが、その語句がストアのファイルに残っています。もう一度消去してください。</translation></message>
<message><source>The relation leads nowhere.</source>
    <translation>リレーションの行き先がありません。</translation></message>
<message><source>The remote holds your entries, memories and notes as readable text, so use a private repository. Its git history, in every clone, keeps whatever was once pushed, even after you purge it or make it private.</source>
    <translation>リモートにはエントリ、メモリー、ノートが読めるテキストで保存されるため、非公開のリポジトリを使ってください。一度プッシュした内容は、あとで消去や非公開にしても、すべてのクローンの git 履歴に残ります。</translation></message>
<message><source>The repository has no commits yet.</source>
    <translation>リポジトリにはまだコミットがありません。</translation></message>
<message><source>The root cannot be edited, moved or removed. Give a memory's position.</source>
    <translation>ルートは編集、移動、削除できません。メモリーの位置を指定してください。</translation></message>
<message><source>The same goes for the front matter of more files (%1).</source>
    <translation>ほかのファイルのフロントマターも同様です（%1）。</translation></message>
<message><source>The search was cancelled.</source>
    <translation>検索はキャンセルされました。</translation></message>
<message><source>The selection (%1)</source>
    <translation>選択したもの（%1）</translation></message>
<message><source>The server "daybook" is switched off in %1.</source>
    <translation>サーバー「daybook」は %1 で無効になっています。</translation></message>
<message><source>The settings cannot be written to %1. Check its permissions.</source>
    <translation>設定を %1 に書き込めません。権限を確認してください。</translation></message>
<message><source>The store as it was before is kept as the backup %1.</source>
    <translation>以前のストアはバックアップ %1 として保管しています。</translation></message>
<message><source>The store cannot be opened</source>
    <translation>ストアを開けません</translation></message>
<message><source>The store is busy with an import, a purge or an upgrade. Try again when that has ended.</source>
    <translation>ストアはインポート、消去、またはアップグレードの最中です。終了後にもう一度お試しください。</translation></message>
<message><source>The store is busy: another program still holds %1. Nothing was changed; try again.</source>
    <translation>ストアは使用中です。別のプログラムが %1 を保持しています。何も変更していません。もう一度お試しください。</translation></message>
<message><source>The store is damaged</source>
    <translation>ストアが破損しています</translation></message>
<message><source>The store was replaced meanwhile. Try again.</source>
    <translation>その間にストアが置き換えられました。もう一度お試しください。</translation></message>
<message><source>The store's file was missing, so Daybook began a new one. A backup %1 holds %2.</source>
    <translation>ストアのファイルがなかったため、新しく作成しました。%1のバックアップに %2があります。</translation></message>
<message><source>The store's location has been changed</source>
    <translation>ストアの場所を変更しました</translation></message>
<message><source>The store's path %1 holds the variable %2, which is not set. Write the path out in JOURNAL_DB_PATH or --db.</source>
    <translation>ストアのパス %1 に、未設定の変数 %2 が含まれています。JOURNAL_DB_PATH か --db にパスをそのまま書いてください。</translation></message>
<message><source>The sync was cancelled.</source>
    <translation>同期はキャンセルされました。</translation></message>
<message><source>The sync was cancelled. The next one goes on from here.</source>
    <translation>同期はキャンセルされました。次回はここから続けます。</translation></message>
<message><source>The text and all earlier versions are erased, here and on synced devices.</source>
    <translation>内容とすべての過去の版が、ここと同期中の端末から消去されます。</translation></message>
<message><source>The title</source>
    <translation>タイトル</translation></message>
<message><source>The top level</source>
    <translation>最上位</translation></message>
<message><source>The trash is empty</source>
    <translation>ゴミ箱は空です</translation></message>
<message><source>The tree would be deeper than the limit of %1 levels. Choose a higher parent.</source>
    <translation>ツリーが上限の %1 階層を超えます。もっと上の親を選んでください。</translation></message>
<message><source>The unfinished task of an earlier conversation</source>
    <translation>以前の会話の未完了のタスク</translation></message>
<message><source>The user has paused capture, so nothing was saved. They can resume it with `daybook capture resume`.</source>
    <translation>自動記録が一時停止中のため、何も保存していません。`daybook capture resume` で再開できます。</translation></message>
<message><source>The user has turned capture off for the project %1, so nothing was saved. They can turn it back on with `daybook capture on`.</source>
    <translation>プロジェクト %1 の自動記録がオフのため、何も保存していません。`daybook capture on` でオンに戻せます。</translation></message>
<message><source>The version here is newer.</source>
    <translation>こちらの版のほうが新しいです。</translation></message>
<message><source>The words of a handoff are not kept.</source>
    <translation>引き継ぎの文面は保存されません。</translation></message>
<message><source>The worker crashed.</source>
    <translation>ワーカーが異常終了しました。</translation></message>
<message><source>Their version</source>
    <translation>相手の版</translation></message>
<message><source>Theme</source>
    <translation>テーマ</translation></message>
<message><source>There are %1 tags, and the limit is %2.</source>
    <translation>タグが %1 個ありますが、上限は %2 個です。</translation></message>
<message><source>There are backups: `daybook restore` lists them and goes back to one.</source>
    <translation>バックアップがあります。`daybook restore` で一覧し、戻せます。</translation></message>
<message><source>There is no client "%1". Choose from: %2.</source>
    <translation>「%1」というクライアントはありません。次から選んでください: %2。</translation></message>
<message><source>There is no file %1.</source>
    <translation>ファイル %1 はありません。</translation></message>
<message><source>There is no file %1. `daybook restore` lists the backups.</source>
    <translation>ファイル %1 はありません。`daybook restore` でバックアップを一覧できます。</translation></message>
<message><source>There is no project "%1".</source>
    <translation>「%1」というプロジェクトはありません。</translation></message>
<message><source>There is no project "%1". Did you mean "%2"?</source>
    <translation>「%1」というプロジェクトはありません。「%2」のことですか？</translation></message>
<message><source>There is no room for a copy of %1 in %2, or that disk is failing. Nothing was changed; make room and try again.</source>
    <translation>%2 に %1 のコピーを置く空きがないか、ディスクが故障しています。何も変更していません。空きを作ってからもう一度お試しください。</translation></message>
<message><source>There is nothing to change.</source>
    <translation>変更するものはありません。</translation></message>
<message><source>There is nothing to export with these choices.</source>
    <translation>この条件でエクスポートできるものはありません。</translation></message>
<message><source>There is nothing to rename yet</source>
    <translation>名前を変更できるものはまだありません</translation></message>
<message><source>There is nothing to tell yet.</source>
    <translation>伝えることはまだありません。</translation></message>
<message><source>There was no answer for %1 seconds.</source>
    <translation>%1 秒間応答がありませんでした。</translation></message>
<message><source>There was no answer in time.</source>
    <translation>時間内に応答がありませんでした。</translation></message>
<message><source>These backups still hold the text:</source>
    <translation>次のバックアップにはまだ内容が残っています:</translation></message>
<message><source>These columns were kept as properties: %1.</source>
    <translation>次の列はプロパティとして保持しました: %1。</translation></message>
<message><source>These were not dated by their names, which can be read day first or month first: %1. To say which, undo this import and give --day-first or --month-first.</source>
    <translation>次のものは名前が日と月のどちらが先とも読めるため、名前から日付を付けていません: %1。指定するには、このインポートを元に戻し、--day-first か --month-first を付けてください。</translation></message>
<message><source>They appear here, day by day.</source>
    <translation>ここに日ごとに表示されます。</translation></message>
<message><source>They can be reverted along with it. Undo brings all of them back.</source>
    <translation>まとめて取り消せます。「元に戻す」ですべて戻ります。</translation></message>
<message><source>This backup still holds the text:</source>
    <translation>このバックアップにはまだ内容が残っています:</translation></message>
<message><source>This cannot be undone.</source>
    <translation>この操作は元に戻せません。</translation></message>
<message><source>This computer</source>
    <translation>このコンピューター</translation></message>
<message><source>This copy of the plugin needs a shell that Windows does not have</source>
    <translation>このプラグインには、Windows にないシェルが必要です</translation></message>
<message><source>This desktop has no tray. For quick add, bind a shortcut to “daybook quick-add”.</source>
    <translation>このデスクトップにはトレイがありません。クイック追加には「daybook quick-add」にショートカットを割り当ててください。</translation></message>
<message><source>This hint can be given again</source>
    <translation>このヒントは再び伝えられます</translation></message>
<message><source>This hint is not given again before %1</source>
    <translation>このヒントは %1まで伝えません</translation></message>
<message><source>This is a demo store, which is deleted when the window closes.</source>
    <translation>これはデモのストアで、ウィンドウを閉じると削除されます。</translation></message>
<message><source>This is another Daybook's store. A backup is made before it is merged.</source>
    <translation>これは別の Daybook のストアです。統合の前にバックアップを作成します。</translation></message>
<message><source>This is not valid JSON in UTF-8: %1.</source>
    <translation>正しい UTF-8 の JSON ではありません: %1。</translation></message>
<message><source>This is your journal from claude-journal-mcp</source>
    <translation>これは claude-journal-mcp のジャーナルです</translation></message>
<message><source>This month</source>
    <translation>今月</translation></message>
<message><source>This week</source>
    <translation>今週</translation></message>
<message><source>This year</source>
    <translation>今年</translation></message>
<message><source>Time</source>
    <translation>時刻</translation></message>
<message><source>Title</source>
    <translation>タイトル</translation></message>
<message><source>Title: %1</source>
    <translation>タイトル: %1</translation></message>
<message><source>To be rid of it entirely, delete that file from %1.</source>
    <translation>完全に消すには、そのファイルを %1 から削除してください。</translation></message>
<message><source>To be rid of it entirely, delete them from %1.</source>
    <translation>完全に消すには、それらを %1 から削除してください。</translation></message>
<message><source>To do</source>
    <translation>未完了</translation></message>
<message><source>To look for a date, a -word or a #word as text, put it in double quotes.</source>
    <translation>日付、-語、#語 を文字列として探すには、二重引用符で囲んでください。</translation></message>
<message><source>To read. With a period, a report by project and day</source>
    <translation>閲覧用。期間を指定すると、プロジェクト別・日別のレポート</translation></message>
<message><source>Today</source>
    <translation>今日</translation></message>
<message><source>Token</source>
    <translation>トークン</translation></message>
<message><source>Top tags</source>
    <translation>よく使うタグ</translation></message>
<message><source>Trash</source>
    <translation>ゴミ箱</translation></message>
<message><source>Try a prompt</source>
    <translation>プロンプトを試す</translation></message>
<message><source>Try again</source>
    <translation>再試行</translation></message>
<message><source>Try fewer words, or another spelling.</source>
    <translation>語を減らすか、別の表記を試してください。</translation></message>
<message><source>Try loosening a filter.</source>
    <translation>絞り込みを緩めてみてください。</translation></message>
<message><source>Turn capture on in %1</source>
    <translation>%1 で自動記録をオンにする</translation></message>
<message><source>Turn into an E&amp;ntry</source>
    <translation>エントリにする(&amp;N)</translation></message>
<message><source>Turn off</source>
    <translation>オフにする</translation></message>
<message><source>Turn on</source>
    <translation>オンにする</translation></message>
<message><source>Type what you might ask Claude, to see the hint that it would get.</source>
    <translation>Claude に頼みそうなことを入力すると、伝えられるヒントを確認できます。</translation></message>
<message><source>Undid a change to %1</source>
    <translation>%1 への変更を取り消し</translation></message>
<message><source>Undo</source>
    <translation>元に戻す</translation></message>
<message><source>Undoing…</source>
    <translation>元に戻しています…</translation></message>
<message><source>Undone: %1</source>
    <translation>元に戻しました: %1</translation></message>
<message><source>Unfold or fold a day's commits and conversations</source>
    <translation>その日のコミットと会話を開く、または畳む</translation></message>
<message><source>Unpacked, its text is larger than the limit of %1. Split it.</source>
    <translation>展開するとテキストが上限の %1 を超えます。分割してください。</translation></message>
<message><source>Unpinned</source>
    <translation>ピン留めを外しました</translation></message>
<message><source>Unpinned %1</source>
    <translation>%1のピン留めを外しました</translation></message>
<message><source>Until %1</source>
    <translation>%1 まで</translation></message>
<message><source>Use</source>
    <translation>使う</translation></message>
<message><source>Use the other</source>
    <translation>もう一方を使う</translation></message>
<message><source>Use theirs</source>
    <translation>相手の版を使う</translation></message>
<message><source>Uses another store: %1</source>
    <translation>別のストアを使っています: %1</translation></message>
<message><source>Version %1</source>
    <translation>第 %1 版</translation></message>
<message><source>Version %1 of %2</source>
    <translation>第 %1 版（全 %2 版）</translation></message>
<message><source>Versions</source>
    <translation>版の履歴</translation></message>
<message><source>Waiting to sync</source>
    <translation>同期待ち</translation></message>
<message><source>Week</source>
    <translation>週</translation></message>
<message><source>Week of %1</source>
    <translation>%1の週</translation></message>
<message><source>Weeks</source>
    <translation>週</translation></message>
<message><source>Welcome to Daybook</source>
    <translation>Daybook へようこそ</translation></message>
<message><source>What</source>
    <translation>対象</translation></message>
<message><source>What Claude believes</source>
    <translation>Claude が正しいと考えていること</translation></message>
<message><source>What Claude is told</source>
    <translation>Claude に伝えること</translation></message>
<message><source>What Claude knows</source>
    <translation>Claude が知っていること</translation></message>
<message><source>What Claude writes in a git repository is filed under its project name. Give two repositories the same name to make them one project.</source>
    <translation>Claude が git リポジトリで書いたものは、そのプロジェクト名で整理されます。2 つのリポジトリに同じ名前を付けると、1 つのプロジェクトになります。</translation></message>
<message><source>What each file brings</source>
    <translation>各ファイルの内容</translation></message>
<message><source>What happened?</source>
    <translation>何がありましたか？</translation></message>
<message><source>What is captured</source>
    <translation>自動で記録すること</translation></message>
<message><source>What it was told, read and wrote</source>
    <translation>伝えられたこと、読んだこと、書いたこと</translation></message>
<message><source>What suits the file</source>
    <translation>ファイルに合わせる</translation></message>
<message><source>What to export</source>
    <translation>エクスポートの対象</translation></message>
<message><source>What to rename</source>
    <translation>名前を変更する対象</translation></message>
<message><source>What was done</source>
    <translation>操作の種類</translation></message>
<message><source>What will change</source>
    <translation>変更される内容</translation></message>
<message><source>What you wrote; also by:agent, source:git and branch:main</source>
    <translation>自分が書いたもの。by:agent、source:git、branch:main も可</translation></message>
<message><source>Whatever you do to them is one change, and can be undone.</source>
    <translation>どの操作も 1 件の変更になり、元に戻せます。</translation></message>
<message><source>Whatever you or Claude add, change or remove is listed here, with what it said before and a way to revert it.</source>
    <translation>あなたや Claude による追加、変更、削除がここに並び、以前の内容の確認や取り消しができます。</translation></message>
<message><source>Whatever you or Claude remove waits here until you restore it or delete it for good. Claude cannot empty the trash.</source>
    <translation>あなたや Claude が削除したものは、復元するか完全に削除するまでここに残ります。Claude はゴミ箱を空にできません。</translation></message>
<message><source>When a conversation ends with unsaved work, records its goal, decisions, file names and last answer.</source>
    <translation>未保存の作業を残して会話が終わったとき、目的、決定、ファイル名、最後の回答を記録します。</translation></message>
<message><source>Wherever JOURNAL_DB_PATH is set, as it is here, it overrides this choice.</source>
    <translation>ここのように JOURNAL_DB_PATH が設定されている場合は、そちらが優先されます。</translation></message>
<message><source>Whose changes</source>
    <translation>変更した人</translation></message>
<message><source>Window</source>
    <translation>ウィンドウ</translation></message>
<message><source>Windows does not let Daybook change what starts at login.</source>
    <translation>ログイン時に起動するプログラムの変更を Windows が許可しません。</translation></message>
<message><source>With history and the trash, to keep or to merge</source>
    <translation>履歴とゴミ箱を含む。保管や統合向け</translation></message>
<message><source>Withdrew %1 from the other devices.</source>
    <translation>ほかの端末から %1を取り下げました。</translation></message>
<message><source>Words, "a phrase", #tag, project:name, -word, last month</source>
    <translation>語、"フレーズ"、#タグ、project:名前、-語、先月</translation></message>
<message><source>Working</source>
    <translation>処理中</translation></message>
<message><source>Would change %1.</source>
    <translation>%1を変更します。</translation></message>
<message><source>Would import %1</source>
    <translation>%1をインポートします</translation></message>
<message><source>Would skip %1:</source>
    <translation>%1をスキップします:</translation></message>
<message><source>Write</source>
    <translation>書く</translation></message>
<message><source>Write here. Markdown works.</source>
    <translation>ここに書きます。Markdown が使えます。</translation></message>
<message><source>Write the first entry</source>
    <translation>最初のエントリを書く</translation></message>
<message><source>Write the plugin to %1.</source>
    <translation>プラグインを %1 に書き込みます。</translation></message>
<message><source>Written at</source>
    <translation>書いた時点</translation></message>
<message><source>Written by %1, last changed by %2</source>
    <translation>作成: %1、最終変更: %2</translation></message>
<message><source>Written by an agent</source>
    <translation>エージェントが作成</translation></message>
<message><source>Written by you</source>
    <translation>あなたが作成</translation></message>
<message><source>Years</source>
    <translation>年</translation></message>
<message><source>Yes</source>
    <translation>はい</translation></message>
<message><source>Yesterday</source>
    <translation>昨日</translation></message>
<message><source>You</source>
    <translation>あなた</translation></message>
<message><source>You have no permission to read it.</source>
    <translation>読み取る権限がありません。</translation></message>
<message><source>You vouch for it, so Claude can only suggest changes</source>
    <translation>あなたが内容を保証するので、Claude は変更を提案することしかできません</translation></message>
<message><source>Your changes are kept here, and the next sync sends them.</source>
    <translation>変更はここに保持され、次回の同期で送信されます。</translation></message>
<message><source>Your earlier records are in a backup</source>
    <translation>以前の記録はバックアップにあります</translation></message>
<message><source>Zoom &amp;In</source>
    <translation>拡大(&amp;I)</translation></message>
<message><source>Zoom &amp;Out</source>
    <translation>縮小(&amp;O)</translation></message>
<message><source>`%1` failed: %2</source>
    <translation>`%1` が失敗しました: %2</translation></message>
<message><source>a UUID</source>
    <translation>UUID</translation></message>
<message><source>a list</source>
    <translation>リスト</translation></message>
<message><source>a purge is for good.</source>
    <translation>完全な消去は取り消せません。</translation></message>
<message><source>a quote is left open, or its keys do not all start their lines</source>
    <translation>引用符が閉じていないか、行頭から始まらないキーがあります</translation></message>
<message><source>a whole number</source>
    <translation>整数</translation></message>
<message><source>already known</source>
    <translation>取り込み済み</translation></message>
<message><source>and %1</source>
    <translation>ほかに %1</translation></message>
<message><source>and %1 more</source>
    <translation>ほか %1 件</translation></message>
<message><source>and %1 more, shown once these are gone</source>
    <translation>ほか %1 件（これらがなくなると表示されます）</translation></message>
<message><source>and %1 older ones</source>
    <translation>ほかに古いもの %1 件</translation></message>
<message><source>any time</source>
    <translation>全期間</translation></message>
<message><source>attributed to %1</source>
    <translation>名義: %1</translation></message>
<message><source>before %1</source>
    <translation>%1 より前</translation></message>
<message><source>brief</source>
    <translation>概要</translation></message>
<message><source>changed</source>
    <translation>変更</translation></message>
<message><source>changed %1</source>
    <translation>変更: %1</translation></message>
<message><source>changed much</source>
    <translation>大きく変更</translation></message>
<message><source>changed since its import</source>
    <translation>インポート後に変更あり</translation></message>
<message><source>claude-mem marked it as sensitive.</source>
    <translation>claude-mem で機密とされています。</translation></message>
<message><source>confirmed</source>
    <translation>確認済み</translation></message>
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
    <translation>%2 からサーバー「%1」を削除</translation></message>
<message><source>edited %1</source>
    <translation>編集: %1</translation></message>
<message><source>en</source>
    <translation>ja</translation></message>
<message><source>entry %1</source>
    <translation>エントリ %1</translation></message>
<message><source>entry %1 first</source>
    <translation>エントリ %1 を先頭に</translation></message>
<message><source>everything</source>
    <translation>すべて</translation></message>
<message><source>git cannot read its history: %1</source>
    <translation>git が履歴を読み取れません: %1</translation></message>
<message><source>git failed in Daybook's clone, %1: %2</source>
    <translation>Daybook のクローン %1 で git が失敗しました: %2</translation></message>
<message><source>git finds no repository at %1. Check the address.</source>
    <translation>%1 にリポジトリが見つかりません。アドレスを確認してください。</translation></message>
<message><source>git history</source>
    <translation>git の履歴</translation></message>
<message><source>gone</source>
    <translation>なくなりました</translation></message>
<message><source>h:mm AP</source>
    <translation>APh:mm</translation></message>
<message><source>handoff</source>
    <translation>引き継ぎ</translation></message>
<message><source>hint at a failed command</source>
    <translation>コマンド失敗時のヒント</translation></message>
<message><source>hint at a prompt</source>
    <translation>プロンプト時のヒント</translation></message>
<message><source>hint at reading %1</source>
    <translation>%1 を読んだときのヒント</translation></message>
<message><source>id %1</source>
    <translation>ID %1</translation></message>
<message><source>id %1 of %2</source>
    <translation>%2 の ID %1</translation></message>
<message><source>imported already</source>
    <translation>インポート済み</translation></message>
<message><source>it has been undone already.</source>
    <translation>すでに取り消されています。</translation></message>
<message><source>it is nested more than %1 deep</source>
    <translation>入れ子が %1 段を超えています</translation></message>
<message><source>it is too long</source>
    <translation>長すぎます</translation></message>
<message><source>it only recorded what was already there.</source>
    <translation>すでにあったものを記録しただけです。</translation></message>
<message><source>its line %1 is not valid YAML: %2</source>
    <translation>%1 行目が正しい YAML ではありません: %2</translation></message>
<message><source>just now</source>
    <translation>たった今</translation></message>
<message><source>left out, since capture is off there</source>
    <translation>自動記録がオフのため除外</translation></message>
<message><source>line %1</source>
    <translation>%1 行目</translation></message>
<message><source>line %1, item %2 of %3</source>
    <translation>%1 行目、%3 の %2 番目</translation></message>
<message><source>longest: %1</source>
    <translation>最長: %1</translation></message>
<message><source>made on %1 at %2</source>
    <translation>%1 %2 に作成</translation></message>
<message><source>made today at %1</source>
    <translation>今日 %1 に作成</translation></message>
<message><source>made yesterday at %1</source>
    <translation>昨日 %1 に作成</translation></message>
<message><source>memory</source>
    <translation>メモリー</translation></message>
<message><source>memory %1</source>
    <translation>メモリー %1</translation></message>
<message><source>never read</source>
    <translation>参照なし</translation></message>
<message><source>new entries</source>
    <translation>新しいエントリ</translation></message>
<message><source>new entry</source>
    <translation>新しいエントリ</translation></message>
<message><source>new memories</source>
    <translation>新しいメモリー</translation></message>
<message><source>new memory</source>
    <translation>新しいメモリー</translation></message>
<message><source>new note</source>
    <translation>新しいノート</translation></message>
<message><source>new notes</source>
    <translation>新しいノート</translation></message>
<message><source>not %1</source>
    <translation>%1 以外</translation></message>
<message><source>note %1</source>
    <translation>ノート %1</translation></message>
<message><source>note %1: %2</source>
    <translation>ノート %1: %2</translation></message>
<message><source>nothing of it is left to revert.</source>
    <translation>取り消せるものが残っていません。</translation></message>
<message><source>now %1</source>
    <translation>現在は %1</translation></message>
<message><source>once</source>
    <translation>1 回</translation></message>
<message><source>one of its records is gone for good.</source>
    <translation>対象の記録の 1 つが完全に削除されています。</translation></message>
<message><source>only the person can change whether a record is confirmed.</source>
    <translation>記録を確認済みにするかどうかは、利用者だけが変更できます。</translation></message>
<message><source>phrase</source>
    <translation>フレーズ</translation></message>
<message><source>pinned</source>
    <translation>ピン留め</translation></message>
<message><source>private</source>
    <translation>非公開</translation></message>
<message><source>project</source>
    <translation>プロジェクト</translation></message>
<message><source>read %1</source>
    <translation>%1参照</translation></message>
<message><source>read %1, last %2</source>
    <translation>%1参照、最終 %2</translation></message>
<message><source>run `%1`</source>
    <translation>`%1` を実行</translation></message>
<message><source>run `%1` in %2</source>
    <translation>%2 で `%1` を実行</translation></message>
<message><source>run `claude plugin disable %1`</source>
    <translation>`claude plugin disable %1` を実行</translation></message>
<message><source>sent by sync</source>
    <translation>同期で送信</translation></message>
<message><source>shown by %1</source>
    <translation>%1 で表示</translation></message>
<message><source>since %1</source>
    <translation>%1 以降</translation></message>
<message><source>skipped</source>
    <translation>スキップ</translation></message>
<message><source>ssh does not know the host key of %1, or it has changed. Run `git ls-remote` on that address in a terminal, and check the key.</source>
    <translation>ssh が %1 のホスト鍵を知らないか、鍵が変わっています。端末でそのアドレスに `git ls-remote` を実行し、鍵を確認してください。</translation></message>
<message><source>suggestion</source>
    <translation>提案</translation></message>
<message><source>tag</source>
    <translation>タグ</translation></message>
<message><source>text</source>
    <translation>テキスト</translation></message>
<message><source>that is not available here.</source>
    <translation>ここでは行えません。</translation></message>
<message><source>that is not available here. The person can revert it in the Daybook window.</source>
    <translation>ここでは行えません。利用者は Daybook のウィンドウで取り消せます。</translation></message>
<message><source>the file</source>
    <translation>ファイル</translation></message>
<message><source>the person removed a confirmed record, and only they can restore it.</source>
    <translation>利用者が確認済みの記録を削除しました。復元できるのは利用者だけです。</translation></message>
<message><source>true or false</source>
    <translation>true または false</translation></message>
<message><source>without</source>
    <translation>除外</translation></message>
<message><source>without tag</source>
    <translation>除外するタグ</translation></message>
<message><source>word</source>
    <translation>語</translation></message>
<message><source>words</source>
    <translation>語</translation></message>
<message><source>you</source>
    <translation>あなた</translation></message>
<message><source>“%1”</source>
    <translation>「%1」</translation></message>
<message><source>“%1” exists, so the two become one.</source>
    <translation>「%1」はすでにあるため、2 つは統合されます。</translation></message>
<message><source>“%1” has been changed since. Revert the later change first, in Activity.</source>
    <translation>「%1」はその後に変更されています。先に「アクティビティ」で後の変更を取り消してください。</translation></message>
<message><source>“%1” was also changed elsewhere. Your typing is kept: open it to choose.</source>
    <translation>「%1」はほかの場所でも変更されました。入力内容は残っています。開いて選んでください。</translation></message>
<message><source>“%1” was in the trash, and is back with your edit</source>
    <translation>「%1」はゴミ箱にありましたが、編集内容とともに戻しました</translation></message>
<message><source>⋯ %1 unchanged characters ⋯</source>
    <translation>⋯ 変更のない %1 文字 ⋯</translation></message>
</context>
</TS>
