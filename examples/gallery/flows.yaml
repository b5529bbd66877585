diagram:
  least:
    en: <d:title>A reviewer sends drafts back</d:title><d:diagram>Writer -> Reviewer</d:diagram>
    zh: <d:title>审稿人退回草稿</d:title><d:diagram>作者 -> 审稿人</d:diagram>
  usual:
    en: |
      <d:title>Only doubtful claims reach a person</d:title>
      <d:diagram>
      <d:node id="Claim" type="pill"/><d:node id="Paid" type="pill"/>
      <d:node id="Read the form" icon="file-text"/>
      <d:node id="Ask for more" icon="mail"/>
      <d:node id="Assessor reviews" icon="user-search" fill="primary"/>
      Claim -> Read the form -> Complete?
      Complete? -> Low risk?: yes
      Complete? -> Ask for more: no
      Ask for more ..> Read the form: resubmitted
      Low risk? -> Paid: yes
      Low risk? -> Assessor reviews: no
      Assessor reviews -> Paid: approved
      </d:diagram>
    zh: |
      <d:title>只有存疑的理赔才交给人工</d:title>
      <d:diagram>
      <d:node id="报案" type="pill"/><d:node id="赔付" type="pill"/>
      <d:node id="读取表单" icon="file-text"/>
      <d:node id="要求补件" icon="mail"/>
      <d:node id="人工审核" icon="user-search" fill="primary"/>
      报案 -> 读取表单 -> 材料齐全？
      材料齐全？ -> 风险低？：是
      材料齐全？ -> 要求补件：否
      要求补件 ..> 读取表单：重新提交
      风险低？ -> 赔付：是
      风险低？ -> 人工审核：否
      人工审核 -> 赔付：通过
      </d:diagram>
  most:
    en: |
      <d:title>Every request passes one gateway</d:title>
      <d:diagram>
      <d:group title="Clients">Web shop, Mobile app, Partners</d:group>
      <d:group title="Services">Orders, Stock, Billing</d:group>
      <d:group title="Data">Order store, Ledger</d:group>
      <d:node id="Gateway" fill="primary">Checks and routes</d:node>
      <d:node id="Order store" type="cylinder"/><d:node id="Ledger" type="cylinder"/>
      Web shop, Mobile app, Partners -> Gateway
      Gateway -> Orders, Stock, Billing
      Orders, Stock -> Order store
      Billing -> Ledger
      Order store, Ledger -> Reports
      </d:diagram>
    zh: |
      <d:title>所有请求都经过同一个网关</d:title>
      <d:diagram>
      <d:group title="客户端">网上商城，手机应用，合作伙伴</d:group>
      <d:group title="服务">订单，库存，计费</d:group>
      <d:group title="数据">订单库，账本</d:group>
      <d:node id="网关" fill="primary">校验并分发</d:node>
      <d:node id="订单库" type="cylinder"/><d:node id="账本" type="cylinder"/>
      网上商城，手机应用，合作伙伴 -> 网关
      网关 -> 订单，库存，计费
      订单，库存 -> 订单库
      计费 -> 账本
      订单库，账本 -> 报表
      </d:diagram>
  too-much: <d:diagram>A, B, C, D, E, F, G, H, I, J -> K, L, M, N, O, P, Q, R, S</d:diagram>
swimlanes:
  least:
    en: |
      <d:title>Support hands faults to engineering</d:title>
      <d:swimlanes><d:lane title="Support">Report</d:lane><d:lane title="Engineering">Fix</d:lane>
      Report -> Fix</d:swimlanes>
    zh: |
      <d:title>客服把故障交给研发</d:title>
      <d:swimlanes><d:lane title="客服">报告</d:lane><d:lane title="研发">修复</d:lane>
      报告 -> 修复</d:swimlanes>
  usual:
    en: |
      <d:title>A refund waits longest at the inspection</d:title>
      <d:swimlanes>
      <d:lane title="Customer">Ask for a refund, Send the goods, Get the money</d:lane>
      <d:lane title="Support">Within terms?, Explain why not</d:lane>
      <d:lane title="Warehouse">Inspect</d:lane>
      <d:lane title="Finance">Pay back</d:lane>
      <d:node id="Inspect" fill="primary">Takes six days</d:node>
      Ask for a refund -> Within terms?
      Within terms? -> Send the goods: yes
      Within terms? -> Explain why not: no
      Send the goods -> Inspect -> Pay back -> Get the money
      </d:swimlanes>
    zh: |
      <d:title>退款在验货环节等得最久</d:title>
      <d:swimlanes>
      <d:lane title="顾客">申请退款，寄回商品，收到退款</d:lane>
      <d:lane title="客服">符合条款？，说明原因</d:lane>
      <d:lane title="仓库">验货</d:lane>
      <d:lane title="财务">打款</d:lane>
      <d:node id="验货" fill="primary">需要六天</d:node>
      申请退款 -> 符合条款？
      符合条款？ -> 寄回商品：是
      符合条款？ -> 说明原因：否
      寄回商品 -> 验货 -> 打款 -> 收到退款
      </d:swimlanes>
  most:
    en: |
      <d:title>A new hire passes through five teams</d:title>
      <d:swimlanes>
      <d:lane title="Manager">Ask for a role, Interview, Welcome</d:lane>
      <d:lane title="Finance">Approve</d:lane>
      <d:lane title="Recruiting">Advertise, Shortlist, Make an offer</d:lane>
      <d:lane title="Legal">Draft terms</d:lane>
      <d:lane title="IT">Order laptop, Open accounts</d:lane>
      Ask for a role -> Approve -> Advertise -> Shortlist -> Interview
      Interview -> Make an offer: chosen
      Make an offer -> Draft terms -> Order laptop -> Open accounts -> Welcome
      </d:swimlanes>
    zh: |
      <d:title>一次招聘要经过五个团队</d:title>
      <d:swimlanes>
      <d:lane title="经理">提出需求，面试，迎新</d:lane>
      <d:lane title="财务">审批</d:lane>
      <d:lane title="招聘">发布职位，筛选，发出录用</d:lane>
      <d:lane title="法务">起草合同</d:lane>
      <d:lane title="信息部">订购电脑，开通账号</d:lane>
      提出需求 -> 审批 -> 发布职位 -> 筛选 -> 面试
      面试 -> 发出录用：选中
      发出录用 -> 起草合同 -> 订购电脑 -> 开通账号 -> 迎新
      </d:swimlanes>
  too-much: |
    <d:swimlanes><d:lane title="1">A</d:lane><d:lane title="2">B</d:lane><d:lane title="3">C</d:lane>
    <d:lane title="4">D</d:lane><d:lane title="5">E</d:lane><d:lane title="6">F</d:lane>
    A -> B -> C -> D -> E -> F</d:swimlanes>
tree:
  least:
    en: |
      <d:title>Profit has two drivers</d:title><d:tree>Profit
      - Revenue
      - Costs</d:tree>
    zh: |
      <d:title>利润取决于两个因素</d:title><d:tree>利润
      - 收入
      - 成本</d:tree>
  usual:
    en: |
      <d:title>Discounts explain most of the fall in profit</d:title>
      <d:tree>
      - Why did profit fall by $12m?
        - Revenue fell: $8m lower
          - Fewer orders: $1m, mostly in the north
          - **Deeper discounts**: $7m, from three extra sales
        - Direct costs rose: $3m higher
          - Dearer freight: $2m, after the new contract
          - More returns: $1m, in footwear
        - Overheads rose: $1m higher
          - Rent: $0.6m, on two new stores
          - Software: $0.4m, in licences
      </d:tree>
    zh: |
      <d:title>利润下滑主要源于折扣</d:title>
      <d:tree>
      - 利润为何减少1200万元？
        - 收入下降：减少800万元
          - 订单减少：100万元，集中在北区
          - **折扣加深**：700万元，多办了三次促销
        - 直接成本上升：增加300万元
          - 运费上涨：200万元，新合同生效
          - 退货增加：100万元，集中在鞋类
        - 管理费用上升：增加100万元
          - 租金：60万元，新开两家门店
          - 软件：40万元，许可费用
      </d:tree>
  most:
    en: |
      <d:title>Nine levers can lift the margin</d:title>
      <d:tree>
      - How can we lift the margin by three points?
        - Earn more
          - Raise prices
            - **End blanket discounts**: keep them for members
            - Charge for fast delivery: as rivals do
          - Sell more
            - Bundle accessories: at the checkout
            - Win back lapsed buyers: by email
        - Spend less
          - Buy better
            - Merge suppliers: from forty to twelve
            - Tender the freight: every two years
          - Run leaner
            - Close two depots: as their leases end
            - Automate returns: with printed labels
            - Share back offices: across the brands
      </d:tree>
    zh: |
      <d:title>九项举措可以提高利润率</d:title>
      <d:tree>
      - 如何把利润率提高三个百分点？
        - 增加收入
          - 提高价格
            - **取消全场折扣**：只保留会员优惠
            - 加急配送收费：与同行一致
          - 扩大销量
            - 搭售配件：在结账时推荐
            - 召回流失顾客：通过邮件
        - 降低支出
          - 优化采购
            - 合并供应商：从四十家减到十二家
            - 运输招标：每两年一次
          - 精简运营
            - 关闭两个仓库：租约到期即退
            - 退货自动化：预印面单
            - 共享后台：各品牌合用
      </d:tree>
  too-much: |
    <d:tree>
    - A
      - B
        - C
          - D
            - E
    </d:tree>
organisation-chart:
  least:
    en: |
      <d:title>Two teams report to the director</d:title><d:tree direction="down">Director
      - Design
      - Build</d:tree>
    zh: |
      <d:title>两个团队向总监汇报</d:title><d:tree direction="down">总监
      - 设计
      - 开发</d:tree>
  usual:
    en: |
      <d:title>A new data team joins Technology</d:title>
      <d:tree direction="down">
      - Chief executive
        - Commercial: 64 people
          - Sales
          - Marketing
        - Technology: 48 people
          - Platform
          - **Data**
        - Operations: 120 people
          - Depots
          - Support
      </d:tree>
    zh: |
      <d:title>技术部新设数据团队</d:title>
      <d:tree direction="down">
      - 总经理
        - 商务部：64人
          - 销售
          - 市场
        - 技术部：48人
          - 平台
          - **数据**
        - 运营部：120人
          - 仓储
          - 客服
      </d:tree>
  most:
    en: |
      <d:title>Five offices run fifteen teams</d:title>
      <d:tree direction="down">
      - Chief executive
        - Commercial: 64 people
          - Direct sales
          - Partners
          - Marketing
        - Technology: 48 people
          - Platform
          - Applications
          - **Data**
          - Security
        - Operations: 120 people
          - Depots
          - Transport
          - Customer support
        - Finance: 18 people
          - Accounts
          - Planning
          - Buying
        - People: 9 people
          - Recruiting
          - Training
      </d:tree>
    zh: |
      <d:title>五个部门下设十五个团队</d:title>
      <d:tree direction="down">
      - 总经理
        - 商务部：64人
          - 直销
          - 渠道
          - 市场
        - 技术部：48人
          - 平台
          - 应用
          - **数据**
          - 安全
        - 运营部：120人
          - 仓储
          - 运输
          - 客户服务
        - 财务部：18人
          - 会计
          - 预算
          - 采购
        - 人事部：9人
          - 招聘
          - 培训
      </d:tree>
sequence:
  least:
    en: |
      <d:title>The server answers each request</d:title>
      <d:sequence>Client -> Server: Request
      Server --> Client: Answer</d:sequence>
    zh: |
      <d:title>服务器应答每个请求</d:title>
      <d:sequence>客户端 -> 服务器：请求
      服务器 --> 客户端：应答</d:sequence>
  usual:
    en: |
      <d:title>The shop never sees the card number</d:title>
      <d:sequence>
      <d:node id="Buyer" icon="user"/><d:node id="Shop" icon="building-store"/>
      <d:node id="Gateway" icon="lock" fill="primary"/><d:node id="Bank" icon="building-bank"/>
      Buyer -> Shop: Place the order
      Shop -> Gateway: Open a payment
      Buyer -> Gateway: **Enter the card**
      Gateway -> Bank: Ask for approval
      alt Approved
      Gateway --> Shop: Token and receipt
      else Declined
      Gateway --> Buyer: Try another card
      end
      </d:sequence>
    zh: |
      <d:title>商户始终接触不到卡号</d:title>
      <d:sequence>
      <d:node id="买家" icon="user"/><d:node id="商户" icon="building-store"/>
      <d:node id="网关" icon="lock" fill="primary"/><d:node id="银行" icon="building-bank"/>
      买家 -> 商户：提交订单
      商户 -> 网关：发起支付
      买家 -> 网关：**输入卡号**
      网关 -> 银行：请求授权
      alt 通过
      网关 --> 商户：令牌与回执
      else 拒绝
      网关 --> 买家：请换一张卡
      end
      </d:sequence>
  most:
    en: |
      <d:title>A coding agent works until the tests pass</d:title>
      <d:sequence>
      <d:node id="Model" fill="primary"/>
      Human -> Interface: Query
      loop Until the task is clear
      Model -> Human: Clarify
      Human --> Model: Refine
      end
      Interface -> Model: Send context
      Model -> Environment: Search files
      Environment --> Model: Return paths
      loop Until the tests pass
      Model -> Environment: Write code
      Environment --> Model: Status
      Model -> Environment: Test
      Environment --> Model: Results
      end
      Model --> Interface: Complete
      Interface --> Human: Display
      </d:sequence>
    zh: |
      <d:title>编程智能体一直工作到测试通过</d:title>
      <d:sequence>
      <d:node id="模型" fill="primary"/>
      用户 -> 界面：提问
      loop 直到任务明确
      模型 -> 用户：澄清
      用户 --> 模型：补充
      end
      界面 -> 模型：发送上下文
      模型 -> 环境：搜索文件
      环境 --> 模型：返回路径
      loop 直到测试通过
      模型 -> 环境：编写代码
      环境 --> 模型：状态
      模型 -> 环境：运行测试
      环境 --> 模型：结果
      end
      模型 --> 界面：完成
      界面 --> 用户：展示
      </d:sequence>
  too-much: |
    <d:sequence>A -> B
    C -> D
    E -> F
    G -> H</d:sequence>
