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
