# The text of search, the list of authors and the reading list, in Simplified Chinese. Model-translated.
widgets:
  skip: 跳到正文
  dark: 深色模式
  map: 在地图上查看
  close: 关闭
  copy: 复制
  copied: 已复制。
  selected: 已选中，请按 Ctrl+C 或 ⌘C 复制。
  loading: 正在加载…
  more: 显示更多

loading:
  failure: '{heading}：{cause}。'
  retry: 重试
  missing: 无法加载 {file}
  damaged: '{file} 已损坏'
  outdated: 网站已更新，请刷新本页
  abstract_failed: 无法显示摘要

search:
  filters_on: 筛选（{count}）
  filters: 筛选
  clear: 全部清除
  more: 显示更多（还有 {count} 篇）
  waiting: 正在搜索…
  failed: 无法显示结果
  by_authors: '{names} 的论文'
  keyword: 关键词：{keyword}
  papers: '{count} 篇论文'
  show_unfiltered: 显示不加筛选时的 {count} 篇论文
  show_everything: 显示全部论文
  none_pass: 没有论文符合这些筛选条件。{link}。
  corrected: 以下是 {corrected} 的结果，而非“{typed}”。
  suggested: 你要找的是不是 {suggested}？
  no_match: 没有与“{typed}”匹配的论文。请减少词语，或用 OR 连接可选的词。
  similar_names: 相近的姓名：{names}。
  heading: 搜索
  browse: 浏览论文
  no_papers: 没有论文
  no_words: “{typed}”中没有可搜索的词。
  close: '{count} 篇相近结果'
  papers_and_close: '{papers}，另有 {close}'
  close_label: 相近结果：缺少部分搜索词
  partial: 没有论文包含所有这些词，因此筛选项的计数和导出针对的是相近结果。
  with_close: 筛选项的计数和导出包含相近结果。{link}。
  leave_out_close: 不含相近结果
  export_close: 包含 {count} 篇相近结果。
  topics: 按主题浏览：{topics}
  find_option: 在{label}中查找
  no_value: 无
  no_option: 这里没有这个名称。
  has_code: 有代码
  starred: 已加星标
  unread: 未读
  all_options: 显示全部 {count} 项
  fewer_options: 收起
  remove_filter: 移除筛选条件 {label}
  filter_failed: 无法显示此筛选项
  labelled: '{label}：{value}'
  highest_first: '{label}（从高到低）'
  latest_first: '{label}（从近到远）'

suggest:
  failed: 无法显示搜索建议
  label: 搜索建议
  count: '{count} 条建议'
  and_others: '{name} 等'
  kinds:
    category: 分类 · {count} 篇论文
    topic: 主题 · {count} 篇论文
  all: “{query}”的全部结果
  no_match: 没有与“{query}”匹配的论文
  corrected: 以下是 {query} 的结果
  author: 作者
  close: 相近结果
  derived: 标题取自摘要

authors:
  no_match: 没有以此开头的姓氏。{link}。
  other_letters: 其他
  papers: 论文数
  given_names: 同时搜索名字
  none: 这里没有作者。
  failed: 无法显示作者

reading:
  by_category: 分类
  no_category: 未分类
  no_topic: 无主题
  no_venue: 无会议/期刊
  noted: 未加星标的论文上的笔记
  gone: 已不在本站
  failed: 无法显示你的论文
  summary: '{count} 篇已加星标，{read} 篇已读'
  removed: 已从清单中移除。再次加星标即可保留。
  because: 因为你给 {papers} 加了星标
  because_of_many: 因为你给 {papers} 及另外 {count} 篇论文加了星标
  related_failed: 无法显示相关论文
  none_related: 没有与你的星标论文相关的未读论文。

storage:
  damaged: 此条目已损坏。原内容为：{text}
  blocked: 此浏览器禁止本站存储数据，离开本页后你的改动将会丢失。
  full: 此浏览器的存储空间已满，离开本页后你的改动将会丢失。
  newer: 你的阅读清单有一部分由本站的更新版本保存，无法在此使用。请尝试刷新页面。
  download: 下载备份
  dismiss: 忽略

backup:
  too_large: 文件大于 {size} MB
  damaged: 其中第 {number} 篇论文已损坏
  merged: 已将 {file} 中的 {count} 篇论文并入你的清单。
  refused: 未能恢复 {file}：{cause}。清单没有任何改动。
  not_json: 文件不是有效的 JSON
  too_new: 文件需要本站的更新版本
  not_a_backup: 文件不是阅读清单的备份

share:
  on_disk: '本站位于你的磁盘上：要在另一份副本中打开，请把从 # 开始的部分接在它的 reading-list.html 之后。'
  about: 此链接包含 {count} 篇论文，不含你的笔记。
  link: 分享链接
  heading: 分享此清单
  unreadable: 此链接已损坏，或需要本站的更新版本。
  damaged: 此链接已损坏，可能缺少部分论文。
  cut: 此链接被截断，可能缺少部分论文。
  received: 分享给你的论文
  failed: 无法显示这些论文
  absent: 已略去本站没有的 {count} 篇论文。
  add: 将 {count} 篇论文加入我的清单

controls:
  of_paper: '{action}：{title}'
  star: 加星标
  read: 标为已读
  note: 笔记
  cite: 引用
  your_note: 你的笔记
  note_hint: 笔记，仅你自己可见

shortcuts:
  next: 下一篇论文
  previous: 上一篇论文
  open: 打开论文
  abstract: 显示或隐藏摘要
  note: 写笔记；按 Esc 退出
  help: 显示这些快捷键
  heading: 键盘快捷键
  hint: 键盘快捷键（?）
  space: 空格
  enter: 回车
  use_letters: 启用字母快捷键
  starred: 已加星标
  not_starred: 已取消星标
  read: 已标为已读
  not_read: 已标为未读

search_page:
  sort: 排序方式
  best: 最相关
  newest: 从新到旧
  oldest: 从旧到新
  by_title: 按标题排序
  results: 结果
  tips: 搜索技巧
  tip_phrase: 按此顺序出现的词
  tip_exclude: 排除某个词
  tip_either: 任一个词
  tip_field: 只在该字段中查找
  tip_label: 按会议/期刊或主题查找
  tip_status: 按状态或分类
  tip_year: 某一年或年份范围
  no_script: 搜索需要 JavaScript。没有它时，可以按{venue}浏览。
  venue: 会议/期刊

authors_page:
  no_script: 作者列表需要 JavaScript。
  find: 查找作者
  find_hint: 按姓氏查找
  letters: 姓氏首字母
  all: 全部

reading_page:
  heading: 阅读清单
  no_script: 阅读清单保存在你的浏览器中，需要 JavaScript。
  share: 分享
  print: 打印
  group: 分组方式
  topic: 主题
  backup: 备份
  restore: 恢复
  empty: 还没有加星标的论文
  how: 在任一列表或论文页面上加星标，论文就会出现在这里。
  browse: 浏览论文
  similar: 与我的星标论文相似
  about: 你的清单只保存在此浏览器中。清除浏览数据或换用其他设备之前，请先备份。导出的 CSV 和 Markdown 包含你的笔记；分享链接从不包含笔记。
  gone: 这些论文仍保留在你的清单和备份中，但无法导出或分享。
  keys: 在列表中，按 {j} 和 {k} 移动，按 {s} 加星标，按 {x} 标为已读。按 {help} 查看全部快捷键。
