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
  keywords: 关键词
  topics: 主题
  categories: 分类
  sessions: 场次
  award: 奖项
  selected: 精选
  image: 图片
  note: 整理者注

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
  browse: 浏览
  search: 搜索
  sessions: 场次
  venues: 会议/期刊
  topics: 主题
  authors: 作者
  code: 代码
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
  recent: 近期论文
  some: 部分论文
  search: 搜索 {count} 篇论文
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
  code: 代码
  derived: 自动生成的标题
  more_authors: 及另外 {count} 位
  et_al: 等
  including: ，包括
  fact: "{label}：{value}"

paper:
  derived: 来源未提供标题，此标题根据摘要自动生成。
  is_so: 是
  why_topics: 为何归入这些主题？
  set_by_owner: 由站点维护者指定
  keywords: 关键词：
  related: 相关论文

look_up:
  by_title: 暂无论文链接。按标题搜索：
  by_phrase: 暂无论文链接。按摘要中的语句搜索：

new:
  title: 最新收录
  description: 按收录日期排列的论文。
  latest_only: 最近收录的 {count} 篇论文，按收录日期排列。
  all: 全部新收录
  badge: 新增 {count} 篇
  since_last_visit: 自您上次访问以来，新增了 {count} 篇论文。

people:
  all: 全部成员
  alumni: 往届成员
  former: 往届成员
  website: 个人主页
  email: 电子邮件

categories:
  all: 全部分类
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
