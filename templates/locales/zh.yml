# The interface text in Simplified Chinese. It is model-translated, and no native speaker has checked it.
version: 1

fields:
  title: 标题
  abstract: 摘要
  authors: 作者
  editors: 编者
  venue: 会议/期刊
  year: 年份
  date: 日期
  status: 状态
  kind: 文献类型
  keywords: 关键词
  topics: 主题
  categories: 分类
  sessions: 场次
  award: 奖项
  selected: 精选
  image: 图片
  note: 整理者注

work_kinds:
  conference: 会议论文
  journal: 期刊论文
  preprint: 预印本
  book: 图书
  chapter: 图书章节
  thesis: 学位论文
  report: 报告
  other: 其他

links:
  pdf: PDF
  paper: 论文
  code: 代码
  project: 项目主页
  data: 数据
  video: 视频
  with_place: "{label}（{place}）"

link_labels:
  slides: 幻灯片
  poster: 海报
  talk: 报告
  supplement: 补充材料
  preprint: 预印本
  published: 正式发表版本

editorial_notices:
  retracted: 已撤稿
  withdrawn: 已撤回
  expression_of_concern: 关注声明
  corrected: 已更正

legend:
  asterisk: 同等贡献
  lone_asterisk: 来源中的标记
  dagger: 来源中的标记
  double_dagger: 来源中的标记
  envelope: 通讯作者
  unknown: 来源中的标记

nav:
  home: 首页
  all: 全部论文
  new: 最新
  people: 成员
  categories: 分类
  papers: 论文
  search: 搜索
  sessions: 场次
  venues: 会议/期刊
  topics: 主题
  authors: 作者
  reading_list: 阅读清单

frame:
  site: 站点导航
  papers: 论文
  search: 搜索论文
  downloads: 下载与订阅

counts:
  papers: "{count} 篇论文"

figures:
  papers: 篇论文
  categories: 个分类
  sessions: 个场次
  venues: 个会议/期刊
  topics: 个主题
  authors: 位作者
  members: 位成员
  code: 篇附代码

home:
  selected: 精选论文
  all_selected: 全部 {count} 篇精选论文
  recent: 最新论文
  some: 部分论文
  open_map: 打开地图
  map: 论文地图，相近的论文聚在一起
  downloads: 下载与订阅
  catalog: 完整目录，以及新收录论文的订阅源。
  compressed_catalog: 完整目录（gzip 压缩），以及新收录论文的订阅源。
  feed: Atom 订阅源

listing:
  later_page: "{title}，第 {page} 页"
  description: 论文：{title}。
  place: "{papers} · 第 {page} 页，共 {pages} 页"
  search: 搜索与筛选
  feed: 订阅
  overview: 概览
  empty: 本站暂无此类论文。
  pages: 分页
  contents: 跳转到
  no_year: 年份不详
  previous: 上一页
  next: 下一页
  code_title: 附代码的论文
  code_description: 记录或摘要中附有代码仓库链接的论文。

row:
  abstract: 摘要
  read: 阅读摘要
  derived: 自动生成的标题
  more_authors: 及另外 {count} 位
  et_al: 等
  including: ，包括
  fact: "{label}：{value}"
  cited_by: "被引 {count} 次"
  count_source: "OpenAlex，{date}"

views:
  label: 显示方式
  compact: 紧凑列表
  rows: 完整列表
  cards: 卡片

growth:
  by_year: 各年论文数
  by_quarter: 各季度论文数
  quarter: "{year}年第{quarter}季度"
  others: 其他
  left_out: 另有 {count} 篇论文时间更早或日期不详，未计入。

contribute:
  add: 推荐论文
  add_form: "标题：\n链接：\n"
  correct: 提交更正
  correction_title: 更正：{title}

paper:
  derived: 来源未提供标题，此标题根据摘要自动生成。
  is_so: 是
  why_topics: 为何归入这些主题？
  set_by_owner: 由站点维护者指定
  keywords: 关键词：
  related: 相关论文
  cited_papers: 引用的本站论文
  citing_papers: 引用此文的本站论文
  citations: 被引次数
  count_with_source: "{count}（OpenAlex，{date}）"
  read_notice: 查看声明

look_up:
  by_title: 暂无论文链接。按标题搜索：
  by_phrase: 暂无论文链接。按摘要中的语句搜索：

new:
  title: 最新收录
  description: 按收录日期排列的论文。
  latest_only: 最近收录的 {count} 篇论文，按收录日期排列。
  all: 全部新收录
  first: 首批论文
  mark: 新
  badge: 新增 {count} 篇
  since_last_visit: 自您上次访问以来，新增了 {count} 篇论文。

people:
  all: 全部成员
  alumni: 往届成员
  former: 往届成员
  website: 个人主页
  email: 电子邮件

categories:
  all_of: 全部 {count} 个分类
  part_of: 上级分类：

sessions:
  all: 全部场次

venues:
  all: 全部会议/期刊
  unknown: 出处不详
  no_year: 年份不详
  earlier: 更早
  by_name: 按名称
  heat_map: 各会议/期刊的主题分布
  heat_map_help: 每格表示该主题的论文在该会议/期刊中的占比，点击可查看这些论文。

topics:
  all: 全部主题
  leading: 主要主题
  trend: 在各年论文中的占比
  neighbours: 相近主题
  none: 本站论文均无主题。
  single: 只有一篇论文的主题

charts:
  shares: 各主题的论文占比
  trend: "{topic} 在各年论文中的占比"
  heat_map: 各主题在各会议/期刊论文中的占比
  mark: "{label}：{count} 篇论文中的 {part} 篇（{percent}）"

feeds:
  derived: 标题根据摘要自动生成

redirect:
  title: 页面已迁移
  message: 此页面已迁移到新地址。

not_found:
  title: 页面未找到
  heading: 找不到此页面
  advice: 地址可能有误，或者该论文已不在本站收录范围内。请试试搜索。
  hint: 标题、作者或主题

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
  browse: 论文
  no_papers: 没有论文
  no_words: “{typed}”中没有可搜索的词。
  close: '{count} 篇相近结果'
  papers_and_close: '{papers}，另有 {close}'
  close_label: 相近结果：缺少部分搜索词
  partial: 没有论文包含所有这些词，因此筛选项的计数和导出针对的是相近结果。
  leave_out_close: 不含相近结果
  every_word: 不含相近结果
  topics: 按主题浏览：{topics}
  find_option: 在{label}中查找
  no_value: 无
  no_option: 这里没有这个名称。
  has_code: 有代码
  starred: 已加星标
  unread: 未读
  all_options: 显示全部 {count} 项
  fewer_options: 收起
  unseen_options: 还有 {count} 项，可在上方输入查找。
  remove_filter: 移除筛选条件 {label}
  filter_failed: 无法显示此筛选项
  labelled: '{label}：{value}'
  highest_first: '{label}（从高到低）'
  most_cited: 被引最多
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
  no_list: 无法显示你的清单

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
  main_paper: 从相关论文回到本页的论文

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

cite:
  heading: 引用这篇论文
  gone: 这篇论文已不在本站。
  failed: 无法显示引用信息
  citation: 引用信息
  format: 格式
  download: 下载
  export: 导出
  collecting: 正在收集论文…
  exported: {other: "已导出 {count} 篇论文。"}
  nothing: 没有可导出的论文。
  not_loaded: 无法加载论文，请重试。
  derived_title: 标题根据摘要生成
  no_authors: 作者不详
  links:
    page: 页面
    paper: 论文
    pdf: PDF
    code: 代码
    project: 项目
    data: 数据
    video: 视频
    other: 其他

programme:
  next: 即将开始
  title: 日程
  whole: 完整日程
  days: 日期
  zone: "{name}（{offset}）"
  times_in: 时区
  event_time: 会议时间：{zone}
  my_time: 我的时间：{zone}
  your_time: 你的时间 {time}
  all_day: 全天
  until: 至 {day}
  chair: 主持人：{name}
  link: 参加或了解详情
  in_programme: 在日程中查看
  when: 时间和地点
  calendar: 添加到日历
  calendar_hint: 下载完整日程的 iCalendar 文件
  show_papers: 显示论文
  room: 会场
  all_rooms: 全部会场
  now: 正在进行
  view: 视图
  everything: 全部
  mine: 我的日程
  pick: 加入我的日程：{title}
  my_calendar: 将我的日程添加到日历
  empty: 你的日程还是空的
  how: 在本站任意位置给论文加星，或在日程中按活动旁的 +，它就会出现在这里。
  events: {other: "{count} 项活动"}
  clashes: {other: "{count} 项有时间冲突"}
  clashes_with: 与{titles}时间冲突
  skipped: 你将跳过这项活动。
  no_time: 已加星，但不在日程中
  failed: 无法加载你加星的论文
  not_kept: 此浏览器没有保存你选择的活动，离开本页后将会丢失。
  cancelled: 已取消
  changes: 你的日程有 {count} 处变动
  changed: "{title} 有变动：原为 {before}，现为 {after}。"
  renamed: "{before} 已更名为 {title}。"
  gone: "{title}（{before}）已不在日程中。"
  an_event: 你添加的一项活动
  paper_left: "{paper} 已不在 {title} 中。"
  noted: 知道了
  will_restore: 将向你的日程添加 {count} 项选择。
  restored: 已向你的日程添加 {count} 项选择。
  loads_from: 在此播放，视频来自 {site}

highlights:
  heading: 亮点
  awards: 获奖论文
  highest: "{field}最高"
  common: 此处格外常见
  rose: 上升
  fell: 下降
  topic: 主题
  here: 此处
  against_year: "{year} 年其他会议"
  against_all: 其他会议
  against_edition: "{edition}"
  method: 按主题统计的论文占比。可由偶然因素解释的差异未列出。
  themes: 标题中的子主题
  small_venues:
    other: 未列出论文少于 {fewest} 篇的 {count} 个会议或期刊。

map:
  title: 地图
  about: 每个点是一篇论文，相似的论文彼此靠近。放大可看到更细的名称。连线从选中的论文通向它的相关论文。
  no_script: 地图需要 JavaScript。
  picture: 论文地图。方向键用于移动，加号和减号用于缩放。本页也列出了地图的各个区域。
  failed: 无法显示地图
  paper_failed: 无法显示这篇论文
  paper_gone: 这篇论文不在地图上。
  chosen_paper: 选中的论文
  zoom_in: 放大
  zoom_out: 缩小
  whole: 显示整张地图
  select: 圈选
  select_hint: 圈出一些论文即可列出它们。也可以按住 Shift 键拖动。
  outline: 圈选的区域
  legend: 颜色
  colour_by: 着色依据
  by:
    area: 领域
    category: 分类
    topic: 主题
  other: 其他
  regions: 区域
  no_regions: 这张地图上没有共同点足以命名的区域。
  within: '{name}中的区域'
  papers: 论文
  lit:
    other: '{total} 篇论文中的 {count} 篇'
  nothing_listed: 搜索、筛选、选择区域或圈出一些论文后，它们会列在这里。
  star_all:
    other: 为全部 {count} 篇加星标
  starred:
    other: 已为 {count} 篇论文新加星标。
  undo: 撤销
  undone: 已取消这些星标。

menu:
  open: 菜单
  more: 更多
  all_pages: 全部页面
  drawer: 页面与目录

references:
  one: 参考文献格式
  copy: 复制参考文献
  heading: 参考文献
  details: 详情
  kinds:
    journal: 期刊论文
    conference: 会议论文
    book: 图书
    chapter: 图书章节
    thesis: 学位论文
    report: 报告
    preprint: 预印本
    other: 其他

embedded:
  empty: 这里还没有论文。

restore:
  heading: 恢复 {file}
  other_site: 此备份来自另一个网站“{name}”，地址为 {address}
  other_address: 此备份来自另一个网站，或本站的另一个地址：{address}
  unfamiliar: 此备份可能来自另一个网站，因为其中大部分论文不在本站。
  will_add: 将为 {count} 篇论文添加内容，不会删除任何内容。
  nothing_new: 你的清单已包含此备份中的全部内容。
  absent: 备份中有 {count} 篇论文不在本站。
  unchecked: 无法确认本站是否有这些论文。
  left_out: 已略去由本站更新版本保存的 {count} 篇论文。
  more: 另有 {count} 篇论文
  star: 星标
  read_mark: 已读标记
  note: 笔记
  add: 加入我的清单
  full: 此浏览器的存储空间已满
  not_kept: '{file} 中的 {count} 篇论文仅在离开本页前显示，因为此浏览器禁止存储数据。'
  undo: 撤销
  undone: 已撤销 {file} 添加的内容。
