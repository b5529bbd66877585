gantt:
  least:
    en: |
      <d:title>The move takes one quarter</d:title>
      <d:gantt highlight="Move the teams">
      Task,Start,End
      Fit out the floor,W1,W8
      Move the teams,W7,W11
      Close the old office,W12,W13
      </d:gantt>
    zh: |
      <d:title>搬迁用时一个季度</d:title>
      <d:gantt>
      任务,时间
      装修新楼层,第1-8周
      团队搬迁,第7-11周
      关闭旧办公室,第12-13周
      </d:gantt>
  usual:
    en: |
      <d:title>A six-month pilot proves the case before we scale</d:title>
      <d:gantt highlight="Pilot">
      | Workstream | Task | Owner | Start | End | Phase |
      |---|---|---|---|---|---|
      | Free service | Set standards | After-sales | Jan 2027 | Mar 2027 | Prepare |
      | | Pilot in 40 larger outlets | After-sales | Apr 2027 | Sep 2027 | Pilot |
      | | Roll out to all franchises | After-sales | Oct 2027 | Jun 2028 | Scale |
      | Trade-in | Cost the offer | Finance | Feb 2027 | May 2027 | Prepare |
      | | Test two price levels | Finance | Jun 2027 | Sep 2027 | Pilot |
      | | Offer at every renewal | Finance | Nov 2027 | Jun 2028 | Scale |
      | Buyer data | Build one buyer profile | Marketing | Jan 2027 | Jul 2027 | Prepare |
      | | Target offers by profile | Marketing | Oct 2027 | Mar 2028 | Scale |
      | Staff | Train pilot staff | People team | Mar 2027 | Jun 2027 | Pilot |
      | | Link rewards to care ratings | People team | Jan 2028 | Jun 2028 | Scale |
      | | Pilot opens | | Apr 2027 | | |
      | | Board go or no-go | | Sep 2027 | | |
      | | First review | | Mar 2028 | | |
      </d:gantt>
    zh: |
      <d:title>先试点六个月，验证后再全面推广</d:title>
      <d:gantt highlight="试点">
      | 工作线 | 任务 | 负责人 | 开始 | 结束 | 阶段 |
      | 免费保养 | 制定标准 | 售后部 | 2027年1月 | 2027年3月 | 准备 |
      | | 在大型门店试点 | 售后部 | 2027年4月 | 2027年9月 | 试点 |
      | | 推广至全部门店 | 售后部 | 2027年10月 | 2028年6月 | 推广 |
      | 以旧换新 | 测算成本 | 财务部 | 2027年2月 | 2027年5月 | 准备 |
      | | 测试两档价格 | 财务部 | 2027年6月 | 2027年9月 | 试点 |
      | 客户数据 | 建立统一档案 | 市场部 | 2027年1月 | 2027年7月 | 准备 |
      | | 按档案定向推荐 | 市场部 | 2027年10月 | 2028年3月 | 推广 |
      | | 董事会决策 | | 2027年9月 | | |
      </d:gantt>
  most:
    en: |
      <d:title>Data migration is the one task that is late</d:title>
      <d:gantt>
      | Workstream | Task | Owner | Start | End | Status |
      | Design | Map processes | Operations | month 1 | month 3 | Done |
      | Design | Agree the target | Operations | month 4 | month 6 | Done |
      | Design | Choose a vendor | Purchasing | month 3 | month 4 | Done |
      | Build | Configure finance | IT | month 5 | month 9 | Under way |
      | Build | Configure stock | IT | month 10 | month 13 | Planned |
      | Build | Connect the shops | Vendor | month 7 | month 12 | Under way |
      | Data | Clean the records | Finance | month 2 | month 6 | Done |
      | Data | Migrate | Finance | month 7 | month 11 | Late |
      | Data | Data signed off | | month 13 | | |
      | Test | Test each part | Quality | month 9 | month 12 | Planned |
      | Test | Test end to end | Quality | month 13 | month 15 | Planned |
      | People | Write the courses | Training | month 8 | month 11 | Under way |
      | People | Train all users | Training | month 12 | month 16 | Planned |
      | Launch | Cut over | Operations | month 16 | month 16 | Planned |
      | Launch | Support | IT | month 17 | month 18 | Planned |
      | | Design frozen | | month 6 | | |
      | | Go live | | month 16 | | |
      </d:gantt>
    zh: |
      <d:title>数据迁移是唯一延期的任务</d:title>
      <d:gantt>
      | 工作线 | 任务 | 负责人 | 开始 | 结束 | 状态 |
      | 设计 | 梳理流程 | 运营部 | 第1个月 | 第3个月 | 已完成 |
      | 设计 | 确定目标 | 运营部 | 第4个月 | 第6个月 | 已完成 |
      | 设计 | 选定供应商 | 采购部 | 第3个月 | 第4个月 | 已完成 |
      | 建设 | 配置财务模块 | 信息部 | 第5个月 | 第9个月 | 进行中 |
      | 建设 | 配置库存模块 | 信息部 | 第10个月 | 第13个月 | 未开始 |
      | 建设 | 接入门店 | 供应商 | 第7个月 | 第12个月 | 进行中 |
      | 数据 | 清洗记录 | 财务部 | 第2个月 | 第6个月 | 已完成 |
      | 数据 | 迁移 | 财务部 | 第7个月 | 第11个月 | 延期 |
      | 数据 | 数据验收 | | 第13个月 | | |
      | 测试 | 分项测试 | 质量部 | 第9个月 | 第12个月 | 未开始 |
      | 测试 | 全程测试 | 质量部 | 第13个月 | 第15个月 | 未开始 |
      | 人员 | 培训全体用户 | 培训部 | 第12个月 | 第16个月 | 未开始 |
      | 上线 | 系统切换 | 运营部 | 第16个月 | 第16个月 | 未开始 |
      | 上线 | 支持 | 信息部 | 第17个月 | 第18个月 | 未开始 |
      | | 正式上线 | | 第16个月 | | |
      </d:gantt>
  too-much: |
    <d:title>Six phases</d:title>
    <d:gantt>
    Task,Start,End,Phase
    Ask,Q1,Q1,One
    Plan,Q2,Q2,Two
    Build,Q3,Q3,Three
    Test,Q4,Q4,Four
    Ship,Q5,Q5,Five
    Learn,Q6,Q6,Six
    </d:gantt>
