CREATE TABLE "accounts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"phone" text,
	"name" text NOT NULL,
	"avatar_id" uuid,
	"sex" smallint,
	"password_hash" text,
	"student_number" integer,
	"frozen_at" timestamp with time zone,
	"is_personalised" boolean DEFAULT true NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "accounts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "logins" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"client" text NOT NULL,
	"platform" text NOT NULL,
	"refresh_token_hash" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"displaced_at" timestamp with time zone,
	CONSTRAINT "logins_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "name_grams" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"gram" text NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "name_grams_pk" PRIMARY KEY("school_id","gram","user_id")
);
--> statement-breakpoint
CREATE TABLE "activities" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"product_id" uuid NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"stopped_at" timestamp with time zone,
	"price_fen" integer NOT NULL,
	"quota" integer,
	"limit_per_person" integer NOT NULL,
	"group_size" integer,
	"group_hours" integer,
	"deposit_fen" integer,
	"deposit_worth_fen" integer,
	"remainder_starts_at" timestamp with time zone,
	"remainder_ends_at" timestamp with time zone,
	"is_deposit_forfeited" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "activities_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "activities_window" CHECK ("activities"."starts_at" < "activities"."ends_at"),
	CONSTRAINT "activities_group_terms" CHECK (("activities"."kind" = 'group') = (num_nulls("activities"."group_size", "activities"."group_hours") = 0)),
	CONSTRAINT "activities_deposit_terms" CHECK (("activities"."kind" = 'deposit') = (num_nulls("activities"."deposit_fen", "activities"."deposit_worth_fen", "activities"."remainder_starts_at", "activities"."remainder_ends_at") = 0))
);
--> statement-breakpoint
CREATE TABLE "addresses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"phone" text NOT NULL,
	"region_code" text NOT NULL,
	"region" text NOT NULL,
	"detail" text NOT NULL,
	"is_preferred" boolean DEFAULT false NOT NULL,
	CONSTRAINT "addresses_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "advert_views" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"advert_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	"day" date NOT NULL,
	"views" integer DEFAULT 0 NOT NULL,
	"clicks" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "advert_views_pk" PRIMARY KEY("school_id","advert_id","visitor_id","day")
);
--> statement-breakpoint
CREATE TABLE "adverts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"page_code" text NOT NULL,
	"form" text NOT NULL,
	"image_id" uuid NOT NULL,
	"jump" jsonb,
	"audience" text NOT NULL,
	"daily_cap" integer NOT NULL,
	CONSTRAINT "adverts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "newcomer_gifts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"reward" jsonb NOT NULL,
	CONSTRAINT "newcomer_gifts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "after_sale_items" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"asked_fen" integer NOT NULL,
	"amount_fen" integer NOT NULL,
	"revokes" boolean NOT NULL,
	CONSTRAINT "after_sale_items_pk" PRIMARY KEY("school_id","request_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "after_sale_photos" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "after_sale_photos_pk" PRIMARY KEY("school_id","request_id","file_id")
);
--> statement-breakpoint
CREATE TABLE "after_sale_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"window_days" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "after_sale_settings_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "after_sale_steps" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"role_id" uuid,
	"staff_ids" uuid[] NOT NULL,
	"request_id" uuid NOT NULL,
	"decision" text,
	"decider_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	"decided_at" timestamp with time zone,
	CONSTRAINT "after_sale_steps_pk" PRIMARY KEY("school_id","request_id","position")
);
--> statement-breakpoint
CREATE TABLE "after_sales" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"origin" text NOT NULL,
	"raised_by_id" uuid,
	"refund_number" text,
	"state" text DEFAULT 'reviewing' NOT NULL,
	"reason" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"asked_fen" integer NOT NULL,
	"approved_fen" integer,
	"end_note" text DEFAULT '' NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "after_sales_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "after_sale_step_rules" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"role_id" uuid,
	"staff_ids" uuid[] NOT NULL,
	"above_fen" integer,
	CONSTRAINT "after_sale_step_rules_pk" PRIMARY KEY("school_id","position")
);
--> statement-breakpoint
CREATE TABLE "agreement_acceptances" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"agreement_id" uuid NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "agreement_acceptances_pk" PRIMARY KEY("school_id","user_id","agreement_id")
);
--> statement-breakpoint
CREATE TABLE "agreement_drafts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"type" text NOT NULL,
	"title" text,
	"content" text,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "agreement_drafts_pk" PRIMARY KEY("school_id","type")
);
--> statement-breakpoint
CREATE TABLE "agreements" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"type" text NOT NULL,
	"version" integer NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"change_note" text DEFAULT '' NOT NULL,
	"is_template" boolean DEFAULT false NOT NULL,
	CONSTRAINT "agreements_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "announcements" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"html" text NOT NULL,
	"summary" text NOT NULL,
	"is_pinned" boolean DEFAULT false NOT NULL,
	"published_at" timestamp with time zone,
	"was_published" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "announcements_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "app_releases" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"system" text NOT NULL,
	"name" text NOT NULL,
	"code" integer NOT NULL,
	"notes" text NOT NULL,
	"download_url" text NOT NULL,
	"is_forced" boolean NOT NULL,
	"is_published" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "app_releases_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "mini_program_entries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"platform" text NOT NULL,
	"name" text NOT NULL,
	"code_image_id" uuid,
	"link" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "mini_program_entries_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "apple_purchases" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"transaction_id" text NOT NULL,
	"order_id" uuid NOT NULL,
	"payment_number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"refunded_fen" integer DEFAULT 0 NOT NULL,
	"notified_at" timestamp with time zone,
	CONSTRAINT "apple_purchases_pk" PRIMARY KEY("school_id","transaction_id")
);
--> statement-breakpoint
CREATE TABLE "applications" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"vacancy_id" uuid NOT NULL,
	"fair_id" uuid,
	"job_title" text NOT NULL,
	"resume" jsonb NOT NULL,
	"state" text DEFAULT 'sent' NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	CONSTRAINT "applications_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "article_likes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"article_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "article_likes_pk" PRIMARY KEY("school_id","article_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "articles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "articles_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "article_collections" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"article_ids" uuid[] NOT NULL,
	CONSTRAINT "article_collections_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "assists" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"material_id" uuid NOT NULL,
	CONSTRAINT "assists_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "assist_helps" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"assist_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "assist_helps_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "attempt_items" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"attempt_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"question_id" uuid NOT NULL,
	"version_id" uuid NOT NULL,
	"key_version_id" uuid NOT NULL,
	"passage_version_id" uuid,
	"section" text NOT NULL,
	"marks" numeric(9, 2) NOT NULL,
	"option_order" smallint[],
	"epoch" integer DEFAULT 0 NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"letters" text,
	"is_true" boolean,
	"blank_texts" text[],
	"essay_text" text,
	"photo_ids" uuid[],
	"is_flagged" boolean DEFAULT false NOT NULL,
	"is_confirmed" boolean DEFAULT false NOT NULL,
	"spent_ms" integer DEFAULT 0 NOT NULL,
	"answered_at" timestamp with time zone,
	"is_late" boolean DEFAULT false NOT NULL,
	"outcome" text,
	"score" numeric(9, 2) DEFAULT 0 NOT NULL,
	"comment" text DEFAULT '' NOT NULL,
	"marker_id" uuid,
	CONSTRAINT "attempt_items_pk" PRIMARY KEY("school_id","attempt_id","position")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"source_id" uuid,
	"paper_id" uuid,
	"subject_id" uuid,
	"title" text NOT NULL,
	"key_rule" text NOT NULL,
	"keys_at" timestamp with time zone,
	"multiple_credit" text DEFAULT 'none' NOT NULL,
	"multiple_credit_marks" numeric(9, 2) DEFAULT 0 NOT NULL,
	"blank_credit" text DEFAULT 'share' NOT NULL,
	"essay_marker" text NOT NULL,
	"deadline_at" timestamp with time zone,
	"closes_at" timestamp with time zone,
	"state" text DEFAULT 'open' NOT NULL,
	"epoch" integer DEFAULT 0 NOT NULL,
	"device_id" text,
	"position" integer DEFAULT 0 NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	"handed_in_at" timestamp with time zone,
	"handed_in_by" text,
	"duration_ms" integer,
	"item_count" integer NOT NULL,
	"answered_count" integer DEFAULT 0 NOT NULL,
	"right_count" integer DEFAULT 0 NOT NULL,
	"full_marks" numeric(9, 2) NOT NULL,
	"score" numeric(9, 2),
	"has_late_answers" boolean DEFAULT false NOT NULL,
	CONSTRAINT "attempts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "share_reaches" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"visitor_id" uuid NOT NULL,
	"sharer_id" uuid,
	"channel" text NOT NULL,
	"page" text NOT NULL,
	CONSTRAINT "share_reaches_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "shares" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"page" text NOT NULL,
	CONSTRAINT "shares_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "audit_entries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"actor_id" uuid NOT NULL,
	"action" text NOT NULL,
	"target" text DEFAULT '' NOT NULL,
	"changes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"people" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "audit_entries_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "column_visitors" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"column_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "column_visitors_pk" PRIMARY KEY("school_id","column_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "business_cards" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"title" text NOT NULL,
	"intro" text NOT NULL,
	"phone" text NOT NULL,
	"wechat_qr_id" uuid,
	"campus_id" uuid,
	"is_adviser" boolean NOT NULL,
	"weight" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "business_cards_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "card_visitors" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"card_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"is_praised" boolean DEFAULT false NOT NULL,
	CONSTRAINT "card_visitors_pk" PRIMARY KEY("school_id","card_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "camp_days" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"camp_id" uuid NOT NULL,
	"day_index" integer NOT NULL,
	"title" text NOT NULL,
	CONSTRAINT "camp_days_pk" PRIMARY KEY("school_id","camp_id","day_index")
);
--> statement-breakpoint
CREATE TABLE "camp_places" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"camp_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"term_id" uuid NOT NULL,
	"is_taken" boolean NOT NULL,
	CONSTRAINT "camp_places_pk" PRIMARY KEY("school_id","camp_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "camp_tasks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"camp_id" uuid NOT NULL,
	"day_index" integer NOT NULL,
	"position" integer NOT NULL,
	"lesson_id" uuid,
	"paper_id" uuid,
	CONSTRAINT "camp_tasks_pk" PRIMARY KEY("school_id","camp_id","day_index","position"),
	CONSTRAINT "camp_tasks_one_content" CHECK (num_nonnulls("camp_tasks"."lesson_id", "camp_tasks"."paper_id") = 1)
);
--> statement-breakpoint
CREATE TABLE "camp_terms" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"camp_id" uuid NOT NULL,
	"name" text NOT NULL,
	"start_day" date NOT NULL,
	"join_until" date NOT NULL,
	"teacher_name" text NOT NULL,
	"teacher_qr_id" uuid,
	CONSTRAINT "camp_terms_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "camps" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"unlock_rule" text NOT NULL,
	CONSTRAINT "camps_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "campuses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"city" text NOT NULL,
	"address" text NOT NULL,
	"longitude" double precision,
	"latitude" double precision,
	"phone" text NOT NULL,
	"hours" text NOT NULL,
	"intro" text NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	"weight" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "campuses_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "candidate_services" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"subject_id" uuid,
	"city" text NOT NULL,
	"cover_id" uuid,
	"intro" text NOT NULL,
	"collection_ids" uuid[] NOT NULL,
	"product_ids" uuid[] NOT NULL,
	"material_ids" uuid[] NOT NULL,
	"tools" jsonb NOT NULL,
	"hotlines" jsonb NOT NULL,
	"tweets" text[] NOT NULL,
	CONSTRAINT "candidate_services_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "candidate_service_claims" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"service_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"referrer_id" uuid,
	CONSTRAINT "candidate_service_claims_pk" PRIMARY KEY("school_id","service_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "cart_lines" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"quantity" integer NOT NULL,
	CONSTRAINT "cart_lines_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "cart_lines_quantity" CHECK ("cart_lines"."quantity" > 0)
);
--> statement-breakpoint
CREATE TABLE "teacher_cards" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"is_shown" boolean DEFAULT false NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"invitation" text DEFAULT '' NOT NULL,
	"wechat_id" text DEFAULT '' NOT NULL,
	"qr_code_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "teacher_cards_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "certificates" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"number" text NOT NULL,
	"holder_name" text NOT NULL,
	"title" text NOT NULL,
	"extent" text NOT NULL,
	"issued_on" date NOT NULL,
	"is_revoked" boolean DEFAULT false NOT NULL,
	CONSTRAINT "certificates_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "certified_products" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"product_id" uuid NOT NULL,
	CONSTRAINT "certified_products_pk" PRIMARY KEY("school_id","product_id")
);
--> statement-breakpoint
CREATE TABLE "chat_members" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"conversation_id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"peer_id" uuid NOT NULL,
	"read_sequence" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "chat_members_pk" PRIMARY KEY("school_id","conversation_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "chat_messages" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"conversation_id" uuid NOT NULL,
	"sequence" integer,
	"request_key" text NOT NULL,
	"sender_id" uuid NOT NULL,
	"is_from_staff" boolean DEFAULT false NOT NULL,
	"is_removed" boolean DEFAULT false NOT NULL,
	"text" text NOT NULL,
	"image_id" uuid,
	"product_id" uuid,
	CONSTRAINT "chat_messages_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"circle_id" uuid,
	"last_sequence" integer DEFAULT 0 NOT NULL,
	"last_message_at" timestamp with time zone NOT NULL,
	"desk_id" uuid NOT NULL,
	"desk_read_sequence" integer DEFAULT 0 NOT NULL,
	"assignee_id" uuid,
	"is_open" boolean DEFAULT true NOT NULL,
	CONSTRAINT "conversations_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "order_agreements" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"agreement_id" uuid NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "order_agreements_pk" PRIMARY KEY("school_id","order_id")
);
--> statement-breakpoint
CREATE TABLE "circle_members" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"circle_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "circle_members_pk" PRIMARY KEY("school_id","circle_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "circles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"intro" text NOT NULL,
	"class_value" text NOT NULL,
	"weight" integer NOT NULL,
	"is_hidden" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"icon_id" uuid,
	CONSTRAINT "circles_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "topic_followers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"topic_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "topic_followers_pk" PRIMARY KEY("school_id","topic_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "topics" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"intro" text NOT NULL,
	"class_value" text NOT NULL,
	"weight" integer NOT NULL,
	"is_hidden" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"circle_id" uuid,
	CONSTRAINT "topics_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "coin_packs" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"bonus_fen" integer NOT NULL,
	"apple_product_id" text,
	CONSTRAINT "coin_packs_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "recharges" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"price_fen" integer NOT NULL,
	"bonus_fen" integer NOT NULL,
	"apple_product_id" text,
	"undone_fen" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "recharges_pk" PRIMARY KEY("school_id","item_id"),
	CONSTRAINT "recharges_undone" CHECK ("recharges"."undone_fen" between 0 and "recharges"."price_fen")
);
--> statement-breakpoint
CREATE TABLE "companies" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"logo_id" uuid,
	"industry" text NOT NULL,
	"size" text NOT NULL,
	"city" text NOT NULL,
	"address" text NOT NULL,
	"intro" text NOT NULL,
	"tags" text[] NOT NULL,
	"credit_code" text NOT NULL,
	"licence_id" uuid NOT NULL,
	"contact_name" text NOT NULL,
	"contact_phone" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "companies_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "competitions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"summary" text NOT NULL,
	"html" text NOT NULL,
	"state" text DEFAULT 'draft' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "competitions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "competition_entrants" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"competition_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"joined_at" timestamp with time zone NOT NULL,
	CONSTRAINT "competition_entrants_pk" PRIMARY KEY("school_id","competition_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "competition_group_members" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"round_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	CONSTRAINT "competition_group_members_pk" PRIMARY KEY("school_id","round_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "competition_groups" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"round_id" uuid NOT NULL,
	"name" text NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "competition_groups_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "competition_rounds" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"stage_id" uuid NOT NULL,
	"name" text NOT NULL,
	"paper_id" uuid NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "competition_rounds_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "competition_courses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "competition_courses_pk" PRIMARY KEY("school_id","stage_id","course_id")
);
--> statement-breakpoint
CREATE TABLE "competition_stages" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"competition_id" uuid NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "competition_stages_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "error_reports" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"description" text NOT NULL,
	"shown_order" text,
	"state" text DEFAULT 'open' NOT NULL,
	"reply" text DEFAULT '' NOT NULL,
	CONSTRAINT "error_reports_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "coupon_products" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"coupon_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	CONSTRAINT "coupon_products_pk" PRIMARY KEY("school_id","coupon_id","product_id")
);
--> statement-breakpoint
CREATE TABLE "coupon_subjects" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"coupon_id" uuid NOT NULL,
	"subject_id" uuid NOT NULL,
	CONSTRAINT "coupon_subjects_pk" PRIMARY KEY("school_id","coupon_id","subject_id")
);
--> statement-breakpoint
CREATE TABLE "coupons" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"kind" text NOT NULL,
	"amount_fen" integer,
	"percent_off" integer,
	"cap_fen" integer,
	"threshold_fen" integer DEFAULT 0 NOT NULL,
	"scope" text NOT NULL,
	"valid_days" integer,
	"valid_from" date,
	"valid_until" date,
	"reach" text NOT NULL,
	"stock" integer,
	"issued_count" integer DEFAULT 0 NOT NULL,
	"limit_per_person" integer NOT NULL,
	"receive_from" timestamp with time zone,
	"receive_until" timestamp with time zone,
	"stopped_at" timestamp with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "coupons_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "coupons_stock" CHECK ("coupons"."issued_count" <= "coupons"."stock"),
	CONSTRAINT "coupons_one_worth" CHECK (("coupons"."amount_fen" is null) <> ("coupons"."percent_off" is null)),
	CONSTRAINT "coupons_one_validity" CHECK (("coupons"."valid_days" is null) <> ("coupons"."valid_until" is null))
);
--> statement-breakpoint
CREATE TABLE "held_coupons" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"coupon_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"source" text NOT NULL,
	"source_id" uuid,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"order_id" uuid,
	"revoked_at" timestamp with time zone,
	"remind_at" timestamp with time zone,
	CONSTRAINT "held_coupons_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "imported_courses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"folder" text NOT NULL,
	"title" text NOT NULL,
	"price_fen" integer,
	"subject" text,
	"took_cover" boolean DEFAULT false NOT NULL,
	"took_intro" boolean DEFAULT false NOT NULL,
	"is_finished" boolean DEFAULT false NOT NULL,
	CONSTRAINT "imported_courses_pk" PRIMARY KEY("school_id","course_id")
);
--> statement-breakpoint
CREATE TABLE "imported_entries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"level" text NOT NULL,
	"path" text NOT NULL,
	"fingerprint" text DEFAULT '' NOT NULL,
	CONSTRAINT "imported_entries_pk" PRIMARY KEY("school_id","course_id","record_id")
);
--> statement-breakpoint
CREATE TABLE "course_notes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"lesson_id" uuid NOT NULL,
	"position_ms" integer,
	"text" text NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "course_notes_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "note_collections" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"note_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "note_collections_pk" PRIMARY KEY("school_id","note_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "answer_praises" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"answer_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "answer_praises_pk" PRIMARY KEY("school_id","answer_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "course_posts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"lesson_id" uuid,
	"question_id" uuid,
	"text" text NOT NULL,
	"is_teacher" boolean DEFAULT false NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	CONSTRAINT "course_posts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "chapters" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"course_id" uuid NOT NULL,
	"title" text NOT NULL,
	"position" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"removed_at" timestamp with time zone,
	"stage_id" uuid NOT NULL,
	CONSTRAINT "chapters_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "course_teachers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text DEFAULT '' NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "course_teachers_pk" PRIMARY KEY("school_id","course_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "courses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"intro" text DEFAULT '' NOT NULL,
	"class_type" text,
	"allows_download" boolean DEFAULT false NOT NULL,
	CONSTRAINT "courses_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "lessons" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"course_id" uuid NOT NULL,
	"title" text NOT NULL,
	"position" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"removed_at" timestamp with time zone,
	"chapter_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"file_id" uuid,
	"html" text,
	"url" text,
	"duration_ms" integer,
	"is_trial" boolean DEFAULT false NOT NULL,
	CONSTRAINT "lessons_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "lessons_one_content" CHECK (num_nonnulls("lessons"."file_id", "lessons"."html", "lessons"."url") = ("lessons"."kind" <> 'live')::int)
);
--> statement-breakpoint
CREATE TABLE "stages" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"course_id" uuid NOT NULL,
	"title" text NOT NULL,
	"position" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"removed_at" timestamp with time zone,
	CONSTRAINT "stages_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "covered_products" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "covered_products_pk" PRIMARY KEY("school_id","parent_id","product_id")
);
--> statement-breakpoint
CREATE TABLE "check_in_rewards" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"rewards_fen" integer[] NOT NULL,
	CONSTRAINT "check_in_rewards_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "daily_check_ins" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"day" date NOT NULL,
	"streak" integer NOT NULL,
	"reward_fen" integer NOT NULL,
	CONSTRAINT "daily_check_ins_pk" PRIMARY KEY("school_id","user_id","day")
);
--> statement-breakpoint
CREATE TABLE "daily_questions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"set_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"question_id" uuid NOT NULL,
	CONSTRAINT "daily_questions_pk" PRIMARY KEY("school_id","set_id","position")
);
--> statement-breakpoint
CREATE TABLE "daily_sets" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"subject_id" uuid NOT NULL,
	"day" date NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	CONSTRAINT "daily_sets_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "daily_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"subject_id" uuid NOT NULL,
	"is_on" boolean NOT NULL,
	"question_count" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "daily_settings_pk" PRIMARY KEY("school_id","subject_id")
);
--> statement-breakpoint
CREATE TABLE "designs" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"role" text,
	"draft" jsonb NOT NULL,
	"live_number" integer,
	"edition_count" integer DEFAULT 0 NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "designs_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "design_editions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"design_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"content" jsonb NOT NULL,
	"publisher_id" uuid,
	CONSTRAINT "design_editions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "dictionary_options" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"code" text NOT NULL,
	"value" text NOT NULL,
	"label" text NOT NULL,
	"position" integer NOT NULL,
	"is_retired" boolean DEFAULT false NOT NULL,
	CONSTRAINT "dictionary_options_pk" PRIMARY KEY("school_id","code","value")
);
--> statement-breakpoint
CREATE TABLE "douyin_requested_refunds" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"number" text NOT NULL,
	"channel_refund_number" text NOT NULL,
	"payment_number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"due_at" timestamp with time zone,
	"check_count" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "douyin_requested_refunds_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "entitlements" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"source" text NOT NULL,
	"source_id" text,
	"granted_by_id" uuid,
	"counts_from" timestamp with time zone,
	"expires_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "entitlements_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "collected_sites" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	CONSTRAINT "collected_sites_pk" PRIMARY KEY("school_id","user_id","site_id")
);
--> statement-breakpoint
CREATE TABLE "exam_sites" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"longitude" double precision,
	"latitude" double precision,
	"city" text NOT NULL,
	"address" text NOT NULL,
	"phone" text NOT NULL,
	"transport" text NOT NULL,
	"rooms" text NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	"exam_ids" uuid[] NOT NULL,
	CONSTRAINT "exam_sites_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "examinations" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"subject_id" uuid NOT NULL,
	"city" text NOT NULL,
	"register_from" date,
	"register_to" date,
	"ticket_on" date,
	"exam_on" date NOT NULL,
	"result_on" date,
	"register_url" text NOT NULL,
	"notes" text NOT NULL,
	"article_ids" uuid[] NOT NULL,
	CONSTRAINT "examinations_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "examination_subscribers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"exam_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "examination_subscribers_pk" PRIMARY KEY("school_id","exam_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "favourites" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "favourites_pk" PRIMARY KEY("school_id","user_id","product_id")
);
--> statement-breakpoint
CREATE TABLE "files" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"visibility" text NOT NULL,
	"kind" text NOT NULL,
	"mime_type" text NOT NULL,
	"extension" text NOT NULL,
	"size_bytes" bigint NOT NULL,
	"sha256" text NOT NULL,
	"width" integer,
	"height" integer,
	"duration_ms" integer,
	"problem" text,
	"uploader_id" uuid,
	"demo_asset" text,
	CONSTRAINT "files_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "checklist_dismissals" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "checklist_dismissals_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "flash_reservations" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"activity_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "flash_reservations_pk" PRIMARY KEY("school_id","activity_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "gift_packs" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"opens_at" timestamp with time zone,
	"closes_at" timestamp with time zone,
	"stock" integer,
	CONSTRAINT "gift_packs_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "gift_pack_coupons" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"pack_id" uuid NOT NULL,
	"coupon_id" uuid NOT NULL,
	"quantity" integer NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "gift_pack_coupons_pk" PRIMARY KEY("school_id","pack_id","coupon_id")
);
--> statement-breakpoint
CREATE TABLE "gift_pack_products" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"pack_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "gift_pack_products_pk" PRIMARY KEY("school_id","pack_id","product_id")
);
--> statement-breakpoint
CREATE TABLE "gift_pack_takings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"pack_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"source" text NOT NULL,
	"source_id" uuid NOT NULL,
	"order_id" uuid,
	"delivered_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "gift_pack_takings_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "goods" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"intro" text DEFAULT '' NOT NULL,
	"stock" integer NOT NULL,
	CONSTRAINT "goods_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "goods_stock" CHECK ("goods"."stock" >= 0)
);
--> statement-breakpoint
CREATE TABLE "goods_taken_stock" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"goods_id" uuid NOT NULL,
	"quantity" integer NOT NULL,
	CONSTRAINT "goods_taken_stock_pk" PRIMARY KEY("school_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "buying_groups" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"activity_id" uuid NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"size" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "buying_groups_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "buying_group_orders" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	CONSTRAINT "buying_group_orders_pk" PRIMARY KEY("school_id","order_id")
);
--> statement-breakpoint
CREATE TABLE "group_code_sets" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"hint" text NOT NULL,
	"codes" jsonb NOT NULL,
	CONSTRAINT "group_code_sets_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "group_code_showings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"set_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	"image_id" uuid NOT NULL,
	CONSTRAINT "group_code_showings_pk" PRIMARY KEY("school_id","set_id","visitor_id")
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"app_id" text NOT NULL,
	"open_id" text NOT NULL,
	"union_id" text,
	"encrypted_session_key" text,
	CONSTRAINT "identities_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "unclaimed_session_keys" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"app_id" text NOT NULL,
	"open_id" text NOT NULL,
	"encrypted_session_key" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "unclaimed_session_keys_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"rules" text NOT NULL,
	"tiers" jsonb NOT NULL,
	"allows_sharing_in_wechat" boolean NOT NULL,
	CONSTRAINT "invitations_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "invitees" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"invitation_id" uuid NOT NULL,
	"inviter_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "invitees_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"tax_number" text NOT NULL,
	"email" text NOT NULL,
	"user_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"goods" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"invoice_number" text DEFAULT '' NOT NULL,
	"file_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	"handled_at" timestamp with time zone,
	CONSTRAINT "invoices_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "invoice_titles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"tax_number" text NOT NULL,
	"email" text NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "invoice_titles_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "job_fair_entries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"fair_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	"sharer_id" uuid,
	"code" text NOT NULL,
	"checked_in_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "job_fair_entries_pk" PRIMARY KEY("school_id","fair_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "job_fair_vacancies" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"fair_id" uuid NOT NULL,
	"vacancy_id" uuid NOT NULL,
	CONSTRAINT "job_fair_vacancies_pk" PRIMARY KEY("school_id","fair_id","vacancy_id")
);
--> statement-breakpoint
CREATE TABLE "job_fairs" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"cover_id" uuid,
	"intro" text NOT NULL,
	"address" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"is_published" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "job_fairs_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "point_grasps" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"point_id" uuid NOT NULL,
	"grasp" text NOT NULL,
	CONSTRAINT "point_grasps_pk" PRIMARY KEY("school_id","user_id","point_id")
);
--> statement-breakpoint
CREATE TABLE "leads" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid,
	"name" text NOT NULL,
	"phone" text NOT NULL,
	"source_id" uuid NOT NULL,
	"source_title" text NOT NULL,
	"sharer_id" uuid,
	"salesperson_id" uuid,
	"state" text DEFAULT 'new' NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "leads_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "learner_profiles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"freeze_reason" text,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "learner_profiles_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "learner_tags" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "learner_tags_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "tagged_learners" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"tag_id" uuid NOT NULL,
	CONSTRAINT "tagged_learners_pk" PRIMARY KEY("school_id","user_id","tag_id")
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"movement_id" uuid NOT NULL,
	"account" text NOT NULL,
	"channel" text,
	"user_id" uuid,
	"amount_fen" integer NOT NULL,
	CONSTRAINT "ledger_entries_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "ledger_entries_amount" CHECK ("ledger_entries"."amount_fen" <> 0),
	CONSTRAINT "ledger_entries_channel" CHECK (("ledger_entries"."account" = 'channel') = ("ledger_entries"."channel" is not null))
);
--> statement-breakpoint
CREATE TABLE "ledger_movements" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"memo" text NOT NULL,
	"order_id" uuid,
	CONSTRAINT "ledger_movements_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "wallets" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"purse" text NOT NULL,
	"balance_fen" bigint NOT NULL,
	CONSTRAINT "wallets_pk" PRIMARY KEY("school_id","user_id","purse"),
	CONSTRAINT "wallets_balance" CHECK ("wallets"."balance_fen" >= 0)
);
--> statement-breakpoint
CREATE TABLE "live_comments" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"room_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"is_host" boolean NOT NULL,
	"text" text NOT NULL,
	"shown_at" timestamp with time zone,
	CONSTRAINT "live_comments_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "live_rooms" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"kind" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"on_air_at" timestamp with time zone,
	"aired_ms" integer DEFAULT 0 NOT NULL,
	"notice" text DEFAULT '' NOT NULL,
	"slow_seconds" integer DEFAULT 0 NOT NULL,
	"is_all_muted" boolean DEFAULT false NOT NULL,
	CONSTRAINT "live_rooms_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "live_viewers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"room_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"entered_at" timestamp with time zone NOT NULL,
	"seen_at" timestamp with time zone NOT NULL,
	"spoke_at" timestamp with time zone,
	"watched_ms" integer DEFAULT 0 NOT NULL,
	"is_muted" boolean DEFAULT false NOT NULL,
	"is_kicked" boolean DEFAULT false NOT NULL,
	CONSTRAINT "live_viewers_pk" PRIMARY KEY("school_id","room_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "live_reservations" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"live_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "live_reservations_pk" PRIMARY KEY("school_id","live_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "live_subscriptions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "live_subscriptions_pk" PRIMARY KEY("school_id","course_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "lives" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"stream_url" text,
	CONSTRAINT "lives_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "lottery_draws" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"lottery_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"slot_id" text,
	CONSTRAINT "lottery_draws_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "lotteries" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"rules" text NOT NULL,
	"free_chances" integer NOT NULL,
	"slots" jsonb NOT NULL,
	"tasks" jsonb NOT NULL,
	"allows_sharing_in_wechat" boolean NOT NULL,
	CONSTRAINT "lotteries_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "lottery_tasks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"lottery_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"baseline" integer NOT NULL,
	"earned_chances" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "lottery_tasks_pk" PRIMARY KEY("school_id","lottery_id","user_id","kind")
);
--> statement-breakpoint
CREATE TABLE "marketing_live_fans" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"show_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"is_reserved" boolean DEFAULT false NOT NULL,
	"like_count" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "marketing_live_fans_pk" PRIMARY KEY("school_id","show_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "marketing_live_visitors" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"show_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	CONSTRAINT "marketing_live_visitors_pk" PRIMARY KEY("school_id","show_id","visitor_id")
);
--> statement-breakpoint
CREATE TABLE "marketing_lives" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"cover_id" uuid,
	"intro" text NOT NULL,
	"stream_url" text NOT NULL,
	"replay_id" uuid,
	"product_ids" uuid[] NOT NULL,
	"coupon_ids" uuid[] NOT NULL,
	"lottery_id" uuid,
	"pushed_id" uuid,
	CONSTRAINT "marketing_lives_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "marking_holds" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"marker_id" uuid NOT NULL,
	"attempt_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "marking_holds_pk" PRIMARY KEY("school_id","marker_id")
);
--> statement-breakpoint
CREATE TABLE "kept_materials" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"material_id" uuid NOT NULL,
	"kept_at" timestamp with time zone NOT NULL,
	CONSTRAINT "kept_materials_pk" PRIMARY KEY("school_id","user_id","material_id")
);
--> statement-breakpoint
CREATE TABLE "material_unlocks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"material_id" uuid NOT NULL,
	"way" text NOT NULL,
	CONSTRAINT "material_unlocks_pk" PRIMARY KEY("school_id","user_id","material_id","way")
);
--> statement-breakpoint
CREATE TABLE "materials" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"subject_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"format" text NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"is_published" boolean NOT NULL,
	"unlocking" text DEFAULT 'open' NOT NULL,
	"product_id" uuid,
	"helpers_needed" integer DEFAULT 2 NOT NULL,
	"allows_sharing_in_wechat" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "materials_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "micro_forms" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"blocks" jsonb NOT NULL,
	"thanks" text NOT NULL,
	"contact_image_id" uuid,
	"follow_up" jsonb,
	CONSTRAINT "micro_forms_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "micro_form_submissions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"form_id" uuid NOT NULL,
	"user_id" uuid,
	"answers" jsonb NOT NULL,
	CONSTRAINT "micro_form_submissions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "collected_questions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"collected_at" timestamp with time zone NOT NULL,
	CONSTRAINT "collected_questions_pk" PRIMARY KEY("school_id","user_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "mistake_rules" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"leave_after" smallint,
	CONSTRAINT "mistake_rules_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "removed_mistakes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"removed_at" timestamp with time zone NOT NULL,
	CONSTRAINT "removed_mistakes_pk" PRIMARY KEY("school_id","user_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "moderation_early_verdicts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"trace_id" text NOT NULL,
	"verdict" text NOT NULL,
	"arrived_at" timestamp with time zone NOT NULL,
	CONSTRAINT "moderation_early_verdicts_pk" PRIMARY KEY("school_id","trace_id")
);
--> statement-breakpoint
CREATE TABLE "moderation_words" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"word" text NOT NULL,
	"folded" text NOT NULL,
	"action" text NOT NULL,
	CONSTRAINT "moderation_words_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "mutes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	CONSTRAINT "mutes_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "moderation_submissions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"text" text NOT NULL,
	"image_ids" uuid[] NOT NULL,
	"state" text NOT NULL,
	"causes" text[] DEFAULT '{}' NOT NULL,
	"pending_trace_ids" text[] DEFAULT '{}' NOT NULL,
	"rejection_reason" text,
	"reviewer_name" text,
	"decided_at" timestamp with time zone,
	CONSTRAINT "moderation_submissions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "notice_broadcasts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"push_id" text NOT NULL,
	"params" jsonb NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"tag_id" uuid,
	"tag_name" text,
	"sender_id" uuid,
	"last_user_id" uuid,
	"recipient_count" integer DEFAULT 0 NOT NULL,
	"is_finished" boolean DEFAULT false NOT NULL,
	CONSTRAINT "notice_broadcasts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"push_id" text NOT NULL,
	"params" jsonb NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"user_id" uuid NOT NULL,
	"broadcast_id" uuid,
	"read_at" timestamp with time zone,
	CONSTRAINT "notices_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "reminders" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"key" text NOT NULL,
	"user_id" uuid NOT NULL,
	"push_id" text NOT NULL,
	"params" jsonb NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"useful_for_ms" integer,
	CONSTRAINT "reminders_pk" PRIMARY KEY("school_id","key","user_id")
);
--> statement-breakpoint
CREATE TABLE "occupation_groups" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"tree" text NOT NULL,
	"rank" integer NOT NULL,
	"name" text NOT NULL,
	"items" text[] NOT NULL,
	CONSTRAINT "occupation_groups_pk" PRIMARY KEY("school_id","tree","rank")
);
--> statement-breakpoint
CREATE TABLE "offerings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"intro" text NOT NULL,
	CONSTRAINT "offerings_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "order_item_refunds" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"item_id" uuid NOT NULL,
	"amount_fen" integer NOT NULL,
	CONSTRAINT "order_item_refunds_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "order_items" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"order_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"product_type" text NOT NULL,
	"title" text NOT NULL,
	"quantity" integer NOT NULL,
	"list_fen" integer NOT NULL,
	"offer_discount_fen" integer DEFAULT 0 NOT NULL,
	"coupon_discount_fen" integer DEFAULT 0 NOT NULL,
	"total_fen" integer NOT NULL,
	"refunded_fen" integer DEFAULT 0 NOT NULL,
	"is_revoked" boolean DEFAULT false NOT NULL,
	CONSTRAINT "order_items_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "order_items_total" CHECK ("order_items"."total_fen" = "order_items"."list_fen" - "order_items"."offer_discount_fen" - "order_items"."coupon_discount_fen"),
	CONSTRAINT "order_items_refunded" CHECK ("order_items"."refunded_fen" between 0 and "order_items"."total_fen")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"number" text NOT NULL,
	"user_id" uuid NOT NULL,
	"salesperson_id" uuid,
	"awaits_buyer" boolean DEFAULT false NOT NULL,
	"platform" text NOT NULL,
	"state" text DEFAULT 'unpaid' NOT NULL,
	"offer_kind" text,
	"offer_id" uuid,
	"offer_target_id" uuid,
	"list_fen" integer NOT NULL,
	"total_fen" integer NOT NULL,
	"refunded_fen" integer DEFAULT 0 NOT NULL,
	"remark" text DEFAULT '' NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"paid_at" timestamp with time zone,
	"closed_at" timestamp with time zone,
	"closed_by" text,
	CONSTRAINT "orders_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "orders_refunded" CHECK ("orders"."refunded_fen" between 0 and "orders"."total_fen")
);
--> statement-breakpoint
CREATE TABLE "paper_questions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"paper_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"section" text NOT NULL,
	"marks" numeric(9, 2) NOT NULL,
	CONSTRAINT "paper_questions_pk" PRIMARY KEY("school_id","paper_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "papers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"type" text NOT NULL,
	"year" smallint,
	"region" text DEFAULT '' NOT NULL,
	"course_id" uuid,
	"lesson_id" uuid,
	"pass_marks" numeric(9, 2),
	"duration_minutes" integer,
	"starts_at" timestamp with time zone,
	"ends_at" timestamp with time zone,
	"max_attempts" integer,
	"grace_minutes" integer DEFAULT 5 NOT NULL,
	"key_rule" text DEFAULT 'after-hand-in' NOT NULL,
	"keys_at" timestamp with time zone,
	"shuffles_questions" boolean DEFAULT false NOT NULL,
	"shuffles_options" boolean DEFAULT false NOT NULL,
	"multiple_credit" text DEFAULT 'none' NOT NULL,
	"multiple_credit_marks" numeric(9, 2) DEFAULT 0 NOT NULL,
	"blank_credit" text DEFAULT 'share' NOT NULL,
	"essay_marker" text DEFAULT 'teacher' NOT NULL,
	"shows_ranking" boolean DEFAULT true NOT NULL,
	"is_listed" boolean DEFAULT true NOT NULL,
	"question_count" integer DEFAULT 0 NOT NULL,
	"full_marks" numeric(9, 2) DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "papers_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "order_addresses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"phone" text NOT NULL,
	"region_code" text NOT NULL,
	"region" text NOT NULL,
	"detail" text NOT NULL,
	CONSTRAINT "order_addresses_pk" PRIMARY KEY("school_id","order_id")
);
--> statement-breakpoint
CREATE TABLE "parcel_items" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"parcel_id" uuid NOT NULL,
	"order_item_id" uuid,
	"title" text NOT NULL,
	"cover_id" uuid,
	"quantity" integer NOT NULL,
	CONSTRAINT "parcel_items_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "parcels" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"number" text NOT NULL,
	"user_id" uuid NOT NULL,
	"order_id" uuid,
	"name" text NOT NULL,
	"phone" text NOT NULL,
	"region_code" text NOT NULL,
	"region" text NOT NULL,
	"detail" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"carrier" text,
	"tracking_number" text DEFAULT '' NOT NULL,
	"shipped_at" timestamp with time zone,
	"confirms_at" timestamp with time zone,
	"received_at" timestamp with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "parcels_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "payment_compared_days" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"channel" text NOT NULL,
	"day" date NOT NULL,
	CONSTRAINT "payment_compared_days_pk" PRIMARY KEY("school_id","channel","day")
);
--> statement-breakpoint
CREATE TABLE "payment_differences" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"channel" text NOT NULL,
	"number" text NOT NULL,
	"our_fen" integer,
	"channel_fen" integer,
	"detail" text DEFAULT '' NOT NULL,
	"resolved_at" timestamp with time zone,
	"resolved_by_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	CONSTRAINT "payment_differences_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"channel" text NOT NULL,
	"number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"due_at" timestamp with time zone,
	"check_count" integer DEFAULT 0 NOT NULL,
	"is_billed" boolean DEFAULT false NOT NULL,
	"order_id" uuid NOT NULL,
	"key" text NOT NULL,
	"method" text NOT NULL,
	"system" text NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"is_launched" boolean DEFAULT false NOT NULL,
	"is_surplus" boolean DEFAULT false NOT NULL,
	"payer_ref" text,
	"channel_number" text,
	"expires_at" timestamp with time zone NOT NULL,
	"paid_at" timestamp with time zone,
	"booked_at" timestamp with time zone,
	CONSTRAINT "payments_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "payments_amount" CHECK ("payments"."amount_fen" > 0)
);
--> statement-breakpoint
CREATE TABLE "refund_parts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"channel" text NOT NULL,
	"number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"due_at" timestamp with time zone,
	"check_count" integer DEFAULT 0 NOT NULL,
	"is_billed" boolean DEFAULT false NOT NULL,
	"refund_id" uuid NOT NULL,
	"payment_id" uuid NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"settled_at" timestamp with time zone,
	CONSTRAINT "refund_parts_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "refund_parts_amount" CHECK ("refund_parts"."amount_fen" > 0)
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"order_id" uuid NOT NULL,
	"origin" text NOT NULL,
	"key" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"reason" text NOT NULL,
	"settled_at" timestamp with time zone,
	CONSTRAINT "refunds_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "refunds_amount" CHECK ("refunds"."amount_fen" >= 0)
);
--> statement-breakpoint
CREATE TABLE "known_addresses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"square" text NOT NULL,
	"merged_name" text,
	"area_code" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "known_addresses_pk" PRIMARY KEY("school_id","square")
);
--> statement-breakpoint
CREATE TABLE "platform_tokens" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"name" text NOT NULL,
	"provider" text NOT NULL,
	"settings_fingerprint" text NOT NULL,
	"encrypted_token" text,
	"expires_at" timestamp with time zone,
	"fetching_until" timestamp with time zone,
	CONSTRAINT "platform_tokens_pk" PRIMARY KEY("school_id","name")
);
--> statement-breakpoint
CREATE TABLE "poster_templates" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"background_id" uuid,
	"paper_colour" text NOT NULL,
	"ink_colour" text NOT NULL,
	"text" text NOT NULL,
	"cover_top" integer NOT NULL,
	"words_top" integer NOT NULL,
	"qr_left" integer NOT NULL,
	"qr_top" integer NOT NULL,
	"qr_size" integer NOT NULL,
	CONSTRAINT "poster_templates_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "post_comment_likes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"comment_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "post_comment_likes_pk" PRIMARY KEY("school_id","comment_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "open_profiles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "open_profiles_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "post_comments" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"post_id" uuid NOT NULL,
	"comment_id" uuid,
	"reply_to_id" uuid,
	"user_id" uuid NOT NULL,
	"text" text NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	CONSTRAINT "post_comments_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "post_reactions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"post_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "post_reactions_pk" PRIMARY KEY("school_id","post_id","kind","user_id")
);
--> statement-breakpoint
CREATE TABLE "post_tips" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"post_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"coins" integer NOT NULL,
	CONSTRAINT "post_tips_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"is_question" boolean NOT NULL,
	"text" text NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	"circle_id" uuid,
	"topic_id" uuid,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"is_pinned" boolean DEFAULT false NOT NULL,
	"published_at" timestamp with time zone NOT NULL,
	CONSTRAINT "posts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "practice_sets" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"attempt_id" uuid NOT NULL,
	"mode" text NOT NULL,
	"type" text,
	"digest" text,
	CONSTRAINT "practice_sets_pk" PRIMARY KEY("school_id","attempt_id")
);
--> statement-breakpoint
CREATE TABLE "prizes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"reward" jsonb NOT NULL,
	"source_id" uuid NOT NULL,
	"source_title" text NOT NULL,
	"claimed_at" timestamp with time zone,
	"parcel_id" uuid,
	CONSTRAINT "prizes_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "product_tags" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"tag_id" uuid NOT NULL,
	CONSTRAINT "product_tags_pk" PRIMARY KEY("school_id","product_id","tag_id")
);
--> statement-breakpoint
CREATE TABLE "products" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"type" text NOT NULL,
	"title" text NOT NULL,
	"summary" text DEFAULT '' NOT NULL,
	"cover_id" uuid,
	"subject_id" uuid,
	"price_fen" integer DEFAULT 0 NOT NULL,
	"original_price_fen" integer,
	"state" text DEFAULT 'draft' NOT NULL,
	"published_at" timestamp with time zone,
	"valid_days" integer,
	"valid_until" date,
	"password" text,
	"weight" integer DEFAULT 0 NOT NULL,
	"learner_count" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "products_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "products_price" CHECK ("products"."price_fen" >= 0),
	CONSTRAINT "products_one_validity" CHECK ("products"."valid_days" is null or "products"."valid_until" is null)
);
--> statement-breakpoint
CREATE TABLE "tags" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "tags_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "personal_details" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"birthday" date,
	"signature" text DEFAULT '' NOT NULL,
	CONSTRAINT "personal_details_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "phone_proofs" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"login_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "phone_proofs_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "commissions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"contact_id" uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"percent" integer NOT NULL,
	"earned_fen" integer NOT NULL,
	"amount_fen" integer NOT NULL,
	"paid_fen" integer DEFAULT 0 NOT NULL,
	"move_count" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	CONSTRAINT "commissions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "promoter_customers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"promoter_id" uuid NOT NULL,
	"bound_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "promoter_customers_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "promoter_programmes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"is_on" boolean NOT NULL,
	"needs_review" boolean NOT NULL,
	"condition" text NOT NULL,
	"spent_fen" integer NOT NULL,
	"product_ids" uuid[] NOT NULL,
	"bind_days" integer NOT NULL,
	"percent" integer NOT NULL,
	"invitation_percent" integer NOT NULL,
	"rates" jsonb NOT NULL,
	"terms" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "promoter_programmes_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "promoters" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"state" text NOT NULL,
	"real_name" text DEFAULT '' NOT NULL,
	"intro" text DEFAULT '' NOT NULL,
	"reason" text DEFAULT '' NOT NULL,
	"inviter_id" uuid,
	"has_seen_success" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "promoters_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "promotion_events" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"cover_id" uuid,
	"intro" text NOT NULL,
	"product_ids" uuid[] NOT NULL,
	"form_id" uuid,
	CONSTRAINT "promotion_events_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "promotion_event_shoppers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"event_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "promotion_event_shoppers_pk" PRIMARY KEY("school_id","event_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "provider_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"provider" text NOT NULL,
	"encrypted_settings" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "provider_settings_pk" PRIMARY KEY("school_id","provider")
);
--> statement-breakpoint
CREATE TABLE "help_requests" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"text" text NOT NULL,
	"shown_order" text,
	"reply" text,
	"replier_id" uuid,
	"replied_at" timestamp with time zone,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "help_requests_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_drafts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"import_id" uuid NOT NULL,
	"position" double precision NOT NULL,
	"place" text NOT NULL,
	"source_html" text NOT NULL,
	"source_hash" text,
	"type" text NOT NULL,
	"stem" text NOT NULL,
	"options" text[] NOT NULL,
	"key" jsonb NOT NULL,
	"explanation" text NOT NULL,
	"marks" numeric(6, 2),
	"children" jsonb NOT NULL,
	"difficulty" smallint,
	"year" smallint,
	"source" text DEFAULT '' NOT NULL,
	"chapter_path" text[] NOT NULL,
	"knowledge_points" text[] NOT NULL,
	"fingerprint" text NOT NULL,
	"key_text" text NOT NULL,
	"faults" text[] NOT NULL,
	"doubts" text[] NOT NULL,
	"duplicate" text,
	"duplicate_note" text DEFAULT '' NOT NULL,
	"is_confirmed" boolean DEFAULT false NOT NULL,
	"is_left_out" boolean DEFAULT false NOT NULL,
	"keeps_duplicate" boolean DEFAULT false NOT NULL,
	"twin_id" uuid,
	"question_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "question_drafts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_import_pictures" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"sha256" text NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "question_import_pictures_pk" PRIMARY KEY("school_id","sha256")
);
--> statement-breakpoint
CREATE TABLE "question_imports" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"bank_id" uuid NOT NULL,
	"chapter_id" uuid,
	"file_name" text NOT NULL,
	"state" text NOT NULL,
	"problems" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"failure" text DEFAULT '' NOT NULL,
	"found_count" integer DEFAULT 0 NOT NULL,
	"saved_count" integer DEFAULT 0 NOT NULL,
	"kept_count" integer DEFAULT 0 NOT NULL,
	"saved_through" double precision DEFAULT 0 NOT NULL,
	"is_taking_back" boolean DEFAULT false NOT NULL,
	"touched_at" timestamp with time zone NOT NULL,
	CONSTRAINT "question_imports_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_notes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"text" text NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "question_notes_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_totals" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"version_id" uuid NOT NULL,
	"answer_count" integer NOT NULL,
	"right_count" integer NOT NULL,
	"spent_ms" bigint NOT NULL,
	"option_counts" integer[] NOT NULL,
	"counted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "question_totals_pk" PRIMARY KEY("school_id","version_id")
);
--> statement-breakpoint
CREATE TABLE "bank_chapters" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"bank_id" uuid NOT NULL,
	"parent_id" uuid,
	"name" text NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"batch_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "bank_chapters_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_banks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"subject_id" uuid NOT NULL,
	"name" text NOT NULL,
	"is_open" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "question_banks_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "knowledge_points" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"bank_id" uuid NOT NULL,
	"chapter_id" uuid,
	"name" text NOT NULL,
	"lesson" text DEFAULT '' NOT NULL,
	"batch_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "knowledge_points_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "question_points" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"point_id" uuid NOT NULL,
	CONSTRAINT "question_points_pk" PRIMARY KEY("school_id","question_id","point_id")
);
--> statement-breakpoint
CREATE TABLE "question_versions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"question_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"type" text NOT NULL,
	"stem" text NOT NULL,
	"options" text[] NOT NULL,
	"right_letters" text,
	"is_true" boolean,
	"accepted_answers" jsonb,
	"reference_answer" text,
	"explanation" text NOT NULL,
	"asks_anew" boolean DEFAULT false NOT NULL,
	CONSTRAINT "question_versions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "questions" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"bank_id" uuid NOT NULL,
	"chapter_id" uuid,
	"group_id" uuid,
	"position" integer DEFAULT 0 NOT NULL,
	"type" text NOT NULL,
	"state" text NOT NULL,
	"current_version_id" uuid NOT NULL,
	"difficulty" smallint,
	"year" smallint,
	"source" text DEFAULT '' NOT NULL,
	"marks" numeric(6, 2),
	"fingerprint" text NOT NULL,
	"plain_text" text NOT NULL,
	"batch_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "questions_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "code_batches" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"product_id" uuid NOT NULL,
	"size" integer NOT NULL,
	"last_day" date,
	"voided_at" timestamp with time zone,
	CONSTRAINT "code_batches_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "redemption_codes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"batch_id" uuid NOT NULL,
	"code" text NOT NULL,
	"user_id" uuid,
	"redeemed_at" timestamp with time zone,
	"voided_at" timestamp with time zone,
	CONSTRAINT "redemption_codes_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "redemption_codes_one_end" CHECK ("redemption_codes"."redeemed_at" is null or "redemption_codes"."voided_at" is null)
);
--> statement-breakpoint
CREATE TABLE "referral_plans" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"is_on" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"target" jsonb NOT NULL,
	"tweet" text NOT NULL,
	"staff_ids" uuid[] NOT NULL,
	CONSTRAINT "referral_plans_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"other_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "blocks_pk" PRIMARY KEY("school_id","user_id","other_id")
);
--> statement-breakpoint
CREATE TABLE "follows" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"other_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "follows_pk" PRIMARY KEY("school_id","user_id","other_id")
);
--> statement-breakpoint
CREATE TABLE "remark_praises" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"remark_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "remark_praises_pk" PRIMARY KEY("school_id","remark_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "remarks" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"object_id" uuid NOT NULL,
	"object_title" text NOT NULL,
	"parent_id" uuid,
	"user_id" uuid NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "remarks_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"accused_id" uuid NOT NULL,
	"quoted_text" text NOT NULL,
	"quoted_image_ids" uuid[] NOT NULL,
	"reason" text NOT NULL,
	"details" text NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	CONSTRAINT "reports_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "score_cards" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"attempt_id" uuid NOT NULL,
	CONSTRAINT "score_cards_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_attachments" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "resume_attachments_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_hidings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "resume_hidings_pk" PRIMARY KEY("school_id","user_id","company_id")
);
--> statement-breakpoint
CREATE TABLE "resume_projects" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"role" text NOT NULL,
	"start_month" text NOT NULL,
	"end_month" text,
	"description" text NOT NULL,
	CONSTRAINT "resume_projects_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_qualifications" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"type" text NOT NULL,
	"name" text NOT NULL,
	"obtained_month" text NOT NULL,
	"photo_id" uuid,
	CONSTRAINT "resume_qualifications_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resumes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"sex" smallint NOT NULL,
	"birthday" date NOT NULL,
	"phone" text NOT NULL,
	"email" text DEFAULT '' NOT NULL,
	"city" text NOT NULL,
	"education" text NOT NULL,
	"experience" text NOT NULL,
	"photo_id" uuid,
	"strengths" text DEFAULT '' NOT NULL,
	"remarks" text DEFAULT '' NOT NULL,
	"availability" text DEFAULT 'now' NOT NULL,
	"is_visible" boolean NOT NULL,
	"shown_certificate_ids" uuid[] DEFAULT '{}' NOT NULL,
	"referrer_id" uuid,
	"agent_id" uuid,
	"rp_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "resumes_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "resume_schoolings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"school" text NOT NULL,
	"major" text NOT NULL,
	"education" text NOT NULL,
	"start_month" text NOT NULL,
	"end_month" text,
	CONSTRAINT "resume_schoolings_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_skills" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"level" smallint NOT NULL,
	CONSTRAINT "resume_skills_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_viewings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "resume_viewings_pk" PRIMARY KEY("school_id","user_id","company_id")
);
--> statement-breakpoint
CREATE TABLE "resume_wants" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"position" text NOT NULL,
	"industries" text[] NOT NULL,
	"city" text NOT NULL,
	"salary_min_yuan" integer NOT NULL,
	"salary_max_yuan" integer NOT NULL,
	CONSTRAINT "resume_wants_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "resume_works" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"company" text NOT NULL,
	"title" text NOT NULL,
	"start_month" text NOT NULL,
	"end_month" text,
	"description" text NOT NULL,
	CONSTRAINT "resume_works_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "product_reviews" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"rating" smallint NOT NULL,
	"text" text NOT NULL,
	"image_ids" uuid[] NOT NULL,
	"sharing" text DEFAULT 'private' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"reply" text DEFAULT '' NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "product_reviews_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "exam_days" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"subject_id" uuid NOT NULL,
	"day" date NOT NULL,
	CONSTRAINT "exam_days_pk" PRIMARY KEY("school_id","user_id","subject_id")
);
--> statement-breakpoint
CREATE TABLE "question_memories" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"stability" double precision NOT NULL,
	"difficulty" double precision NOT NULL,
	"reviewed_on" date NOT NULL,
	"due_on" date NOT NULL,
	"earlier_reviewed_on" date,
	"earlier_due_on" date,
	"last_verdict" text NOT NULL,
	"last_answered_at" timestamp with time zone NOT NULL,
	"was_first_missed" boolean NOT NULL,
	"miss_count" integer NOT NULL,
	"last_missed_at" timestamp with time zone,
	"right_streak" integer NOT NULL,
	CONSTRAINT "question_memories_pk" PRIMARY KEY("school_id","user_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "presences" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"roll_call_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"checked_in_at" timestamp with time zone NOT NULL,
	"is_by_staff" boolean NOT NULL,
	CONSTRAINT "presences_pk" PRIMARY KEY("school_id","roll_call_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "roll_calls" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"course_id" uuid NOT NULL,
	"title" text NOT NULL,
	"closes_at" timestamp with time zone NOT NULL,
	CONSTRAINT "roll_calls_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "sandbox_trades" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"order_id" uuid NOT NULL,
	"number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"state" text DEFAULT 'unpaid' NOT NULL,
	CONSTRAINT "sandbox_trades_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "disabled_features" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"feature" text NOT NULL,
	"platform" text NOT NULL,
	CONSTRAINT "disabled_features_pk" PRIMARY KEY("school_id","feature","platform")
);
--> statement-breakpoint
CREATE TABLE "school_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"logo_id" uuid,
	"company_name" text DEFAULT '' NOT NULL,
	"business_licence" text DEFAULT '' NOT NULL,
	"icp_number" text DEFAULT '' NOT NULL,
	"police_number" text DEFAULT '' NOT NULL,
	"service_phone" text DEFAULT '' NOT NULL,
	"shows_prices_in_coins" boolean DEFAULT false NOT NULL,
	"trusted_hosts" text[] DEFAULT '{}' NOT NULL,
	"max_devices" smallint,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "school_settings_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "hot_words" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"word" text NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "hot_words_pk" PRIMARY KEY("school_id","word")
);
--> statement-breakpoint
CREATE TABLE "search_documents" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"object_id" uuid NOT NULL,
	"title" text NOT NULL,
	"passages" text[] NOT NULL,
	"folded_title" text NOT NULL,
	"folded_text" text NOT NULL,
	CONSTRAINT "search_documents_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "search_grams" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"gram" text NOT NULL,
	"document_id" uuid NOT NULL,
	CONSTRAINT "search_grams_pk" PRIMARY KEY("school_id","gram","document_id")
);
--> statement-breakpoint
CREATE TABLE "search_history" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"keyword" text NOT NULL,
	CONSTRAINT "search_history_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "services" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"adviser_id" uuid,
	CONSTRAINT "services_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "share_scenes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"scene" text NOT NULL,
	"url" text NOT NULL,
	"sharer_id" uuid,
	CONSTRAINT "share_scenes_pk" PRIMARY KEY("school_id","scene")
);
--> statement-breakpoint
CREATE TABLE "short_likes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"short_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "short_likes_pk" PRIMARY KEY("school_id","short_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "shorts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"related_id" uuid,
	CONSTRAINT "shorts_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "event_guests" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"event_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"checked_in_at" timestamp with time zone NOT NULL,
	"distance_metres" integer,
	"inviter_id" uuid,
	CONSTRAINT "event_guests_pk" PRIMARY KEY("school_id","event_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "site_events" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"address" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"longitude" double precision,
	"latitude" double precision,
	"radius_metres" integer NOT NULL,
	"guest_count" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "site_events_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "staff_members" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"role_id" uuid NOT NULL,
	CONSTRAINT "staff_members_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "staff_roles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"name" text NOT NULL,
	"is_owner" boolean DEFAULT false NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	CONSTRAINT "staff_roles_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "study_plans" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"course_id" uuid NOT NULL,
	"exam_day" date NOT NULL,
	"start_day" date NOT NULL,
	"start_count" integer NOT NULL,
	CONSTRAINT "study_plans_pk" PRIMARY KEY("school_id","user_id","course_id")
);
--> statement-breakpoint
CREATE TABLE "study_times" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"weekdays" smallint[] NOT NULL,
	"time" text NOT NULL,
	"remind_at" timestamp with time zone,
	"feed_token" text,
	CONSTRAINT "study_times_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "lesson_records" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"studied_ms" integer NOT NULL,
	"course_id" uuid NOT NULL,
	"lesson_id" uuid NOT NULL,
	"watched" jsonb NOT NULL,
	"duration_ms" integer,
	"has_reached_end" boolean NOT NULL,
	"percent" integer NOT NULL,
	"finished_at" timestamp with time zone,
	"position_ms" integer NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	CONSTRAINT "lesson_records_pk" PRIMARY KEY("school_id","user_id","lesson_id")
);
--> statement-breakpoint
CREATE TABLE "sittings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"studied_ms" integer NOT NULL,
	"lesson_id" uuid NOT NULL,
	"sitting_id" text NOT NULL,
	"sequence" integer NOT NULL,
	"watched" jsonb NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	"reported_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sittings_pk" PRIMARY KEY("school_id","user_id","lesson_id","sitting_id")
);
--> statement-breakpoint
CREATE TABLE "study_days" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"studied_ms" integer NOT NULL,
	"day" date NOT NULL,
	"course_id" uuid NOT NULL,
	CONSTRAINT "study_days_pk" PRIMARY KEY("school_id","user_id","day","course_id")
);
--> statement-breakpoint
CREATE TABLE "interests" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"subject_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"is_current" boolean NOT NULL,
	CONSTRAINT "interests_pk" PRIMARY KEY("school_id","user_id","subject_id")
);
--> statement-breakpoint
CREATE TABLE "subjects" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"parent_id" uuid,
	"name" text NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "subjects_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "subscribe_grants" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"platform" text NOT NULL,
	"template_id" text NOT NULL,
	"remaining" integer NOT NULL,
	CONSTRAINT "subscribe_grants_pk" PRIMARY KEY("school_id","user_id","platform","template_id")
);
--> statement-breakpoint
CREATE TABLE "message_templates" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"platform" text NOT NULL,
	"template_id" text NOT NULL,
	"push_id" text NOT NULL,
	"fields" jsonb NOT NULL,
	"last_failure" text,
	"last_failed_at" timestamp with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "message_templates_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "waiting_subscribe_messages" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"platform" text NOT NULL,
	"template_id" text NOT NULL,
	"page" text NOT NULL,
	"data" jsonb NOT NULL,
	"failed_attempts" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "waiting_subscribe_messages_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "support_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"name" text NOT NULL,
	"greeting" text NOT NULL,
	"hours" text NOT NULL,
	"quick_replies" text[] NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "support_settings_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "teacher_followers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"teacher_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "teacher_followers_pk" PRIMARY KEY("school_id","teacher_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "teacher_profiles" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"bio" text DEFAULT '' NOT NULL,
	"is_listed" boolean DEFAULT true NOT NULL,
	"weight" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "teacher_profiles_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "transfer_claims" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"order_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"payment_number" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"payer_name" text NOT NULL,
	"note" text NOT NULL,
	"receipt_id" uuid,
	"state" text DEFAULT 'pending' NOT NULL,
	"bank_serial" text,
	"rejection" text,
	"decided_by_id" uuid,
	CONSTRAINT "transfer_claims_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "transfer_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"is_offered" boolean DEFAULT false NOT NULL,
	"account_name" text DEFAULT '' NOT NULL,
	"bank_name" text DEFAULT '' NOT NULL,
	"account_number" text DEFAULT '' NOT NULL,
	"hours_to_pay" integer DEFAULT 24 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "transfer_settings_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "uploads" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"uploader_id" uuid NOT NULL,
	"name" text NOT NULL,
	"visibility" text NOT NULL,
	"size_bytes" bigint NOT NULL,
	"refusal" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "uploads_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "position_courses" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"position" text NOT NULL,
	"product_id" uuid NOT NULL,
	"rank" integer NOT NULL,
	CONSTRAINT "position_courses_pk" PRIMARY KEY("school_id","position","product_id")
);
--> statement-breakpoint
CREATE TABLE "vacancies" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"company_id" uuid NOT NULL,
	"title" text NOT NULL,
	"position" text NOT NULL,
	"city" text NOT NULL,
	"address" text NOT NULL,
	"salary_min_yuan" integer NOT NULL,
	"salary_max_yuan" integer NOT NULL,
	"headcount" integer NOT NULL,
	"education" text NOT NULL,
	"experience" text NOT NULL,
	"certificate_type" text NOT NULL,
	"description" text NOT NULL,
	"is_up" boolean DEFAULT true NOT NULL,
	"is_deleted" boolean DEFAULT false NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"rejection" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "vacancies_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "vacancy_visits" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"vacancy_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "vacancy_visits_pk" PRIMARY KEY("school_id","user_id","vacancy_id")
);
--> statement-breakpoint
CREATE TABLE "image_codes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"phone" text NOT NULL,
	"code_hash" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "image_codes_pk" PRIMARY KEY("school_id","phone")
);
--> statement-breakpoint
CREATE TABLE "sms_codes" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"phone" text NOT NULL,
	"purpose" text NOT NULL,
	"code_hash" text NOT NULL,
	"wrong_attempts" integer DEFAULT 0 NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"used_at" timestamp with time zone,
	CONSTRAINT "sms_codes_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "object_viewers" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"object_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	CONSTRAINT "object_viewers_pk" PRIMARY KEY("school_id","object_id","visitor_id")
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"visitor_id" uuid NOT NULL,
	"is_guest" boolean NOT NULL,
	"url" text NOT NULL,
	"page" text NOT NULL,
	"object_id" uuid,
	"is_first_entry" boolean NOT NULL,
	"platform" text NOT NULL,
	"source_type" smallint,
	"equipment" smallint NOT NULL,
	CONSTRAINT "visits_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "wechat_pay_certificates" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"signer_id" text NOT NULL,
	"serial" text NOT NULL,
	"certificate" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "wechat_pay_certificates_pk" PRIMARY KEY("school_id","signer_id","serial")
);
--> statement-breakpoint
CREATE TABLE "wechat_virtual_items" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"offer_id" text NOT NULL,
	"code" text NOT NULL,
	"product_id" uuid,
	"name" text NOT NULL,
	"price_fen" integer NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"cause" text DEFAULT '' NOT NULL,
	"claimed_until" timestamp with time zone,
	"wait_count" integer DEFAULT 0 NOT NULL,
	"usable_at" timestamp with time zone,
	CONSTRAINT "wechat_virtual_items_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "wecom_links" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"corp_id" text NOT NULL,
	"member_id" text NOT NULL,
	CONSTRAINT "wecom_links_pk" PRIMARY KEY("school_id","user_id","corp_id")
);
--> statement-breakpoint
CREATE TABLE "payout_accounts" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"payee_account" text NOT NULL,
	"payee_name" text NOT NULL,
	CONSTRAINT "payout_accounts_pk" PRIMARY KEY("school_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "withdrawal_rules" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"is_enabled" boolean DEFAULT true NOT NULL,
	"min_fen" integer DEFAULT 1000 NOT NULL,
	"max_fen" integer DEFAULT 500000 NOT NULL,
	"daily_count" integer DEFAULT 3 NOT NULL,
	"fee_basis_points" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "withdrawal_rules_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "withdrawals" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"number" text NOT NULL,
	"user_id" uuid NOT NULL,
	"key" text NOT NULL,
	"amount_fen" integer NOT NULL,
	"fee_fen" integer NOT NULL,
	"payee_account" text NOT NULL,
	"payee_name" text NOT NULL,
	"state" text DEFAULT 'reviewing' NOT NULL,
	"way" text,
	"reviewer_id" uuid,
	"reviewed_at" timestamp with time zone,
	"due_at" timestamp with time zone,
	"check_count" integer DEFAULT 0 NOT NULL,
	"problem" text DEFAULT '' NOT NULL,
	"channel_number" text,
	"reason" text DEFAULT '' NOT NULL,
	"settled_at" timestamp with time zone,
	CONSTRAINT "withdrawals_pk" PRIMARY KEY("school_id","id"),
	CONSTRAINT "withdrawals_fee" CHECK ("withdrawals"."fee_fen" >= 0 and "withdrawals"."fee_fen" < "withdrawals"."amount_fen")
);
--> statement-breakpoint
CREATE TABLE "work_order_messages" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"work_order_id" uuid NOT NULL,
	"staff_id" uuid,
	"text" text NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	CONSTRAINT "work_order_messages_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "work_orders" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"user_id" uuid NOT NULL,
	"category_name" text NOT NULL,
	"text" text NOT NULL,
	"contact" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"is_unread" boolean DEFAULT false NOT NULL,
	"rating" smallint,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "work_orders_pk" PRIMARY KEY("school_id","id")
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"caller_id" text NOT NULL,
	"key" text NOT NULL,
	"request_hash" text NOT NULL,
	"answer" jsonb NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "idempotency_keys_pk" PRIMARY KEY("school_id","caller_id","key")
);
--> statement-breakpoint
CREATE TABLE "rate_counters" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"key" text NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "rate_counters_pk" PRIMARY KEY("school_id","key")
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"id" integer PRIMARY KEY NOT NULL,
	"key_fingerprint" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "school_domains" (
	"host" text PRIMARY KEY NOT NULL,
	"school_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "schools" (
	"id" uuid PRIMARY KEY NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"time_zone" text DEFAULT 'Asia/Shanghai' NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"is_ready" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "schools_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_avatar_id_fk" FOREIGN KEY ("school_id","avatar_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "logins" ADD CONSTRAINT "logins_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "logins" ADD CONSTRAINT "logins_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_grams" ADD CONSTRAINT "name_grams_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_grams" ADD CONSTRAINT "name_grams_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "addresses" ADD CONSTRAINT "addresses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "addresses" ADD CONSTRAINT "addresses_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "advert_views" ADD CONSTRAINT "advert_views_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "advert_views" ADD CONSTRAINT "advert_views_advert_id_fk" FOREIGN KEY ("school_id","advert_id") REFERENCES "public"."adverts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverts" ADD CONSTRAINT "adverts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverts" ADD CONSTRAINT "adverts_image_id_fk" FOREIGN KEY ("school_id","image_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "newcomer_gifts" ADD CONSTRAINT "newcomer_gifts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_items" ADD CONSTRAINT "after_sale_items_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_items" ADD CONSTRAINT "after_sale_items_request_id_fk" FOREIGN KEY ("school_id","request_id") REFERENCES "public"."after_sales"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_items" ADD CONSTRAINT "after_sale_items_item_id_fk" FOREIGN KEY ("school_id","item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_photos" ADD CONSTRAINT "after_sale_photos_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_photos" ADD CONSTRAINT "after_sale_photos_request_id_fk" FOREIGN KEY ("school_id","request_id") REFERENCES "public"."after_sales"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_photos" ADD CONSTRAINT "after_sale_photos_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_settings" ADD CONSTRAINT "after_sale_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_steps" ADD CONSTRAINT "after_sale_steps_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_steps" ADD CONSTRAINT "after_sale_steps_request_id_fk" FOREIGN KEY ("school_id","request_id") REFERENCES "public"."after_sales"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_steps" ADD CONSTRAINT "after_sale_steps_decider_id_fk" FOREIGN KEY ("school_id","decider_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sales" ADD CONSTRAINT "after_sales_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sales" ADD CONSTRAINT "after_sales_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sales" ADD CONSTRAINT "after_sales_raised_by_id_fk" FOREIGN KEY ("school_id","raised_by_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sales" ADD CONSTRAINT "after_sales_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "after_sale_step_rules" ADD CONSTRAINT "after_sale_step_rules_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreement_acceptances" ADD CONSTRAINT "agreement_acceptances_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreement_acceptances" ADD CONSTRAINT "agreement_acceptances_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreement_acceptances" ADD CONSTRAINT "agreement_acceptances_agreement_id_fk" FOREIGN KEY ("school_id","agreement_id") REFERENCES "public"."agreements"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreement_drafts" ADD CONSTRAINT "agreement_drafts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "app_releases" ADD CONSTRAINT "app_releases_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mini_program_entries" ADD CONSTRAINT "mini_program_entries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mini_program_entries" ADD CONSTRAINT "mini_program_entries_code_image_id_fk" FOREIGN KEY ("school_id","code_image_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "apple_purchases" ADD CONSTRAINT "apple_purchases_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "apple_purchases" ADD CONSTRAINT "apple_purchases_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_vacancy_id_fk" FOREIGN KEY ("school_id","vacancy_id") REFERENCES "public"."vacancies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_fair_id_fk" FOREIGN KEY ("school_id","fair_id") REFERENCES "public"."job_fairs"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_likes" ADD CONSTRAINT "article_likes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_likes" ADD CONSTRAINT "article_likes_article_id_fk" FOREIGN KEY ("school_id","article_id") REFERENCES "public"."articles"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_likes" ADD CONSTRAINT "article_likes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_collections" ADD CONSTRAINT "article_collections_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_collections" ADD CONSTRAINT "article_collections_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assists" ADD CONSTRAINT "assists_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assists" ADD CONSTRAINT "assists_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assists" ADD CONSTRAINT "assists_material_id_fk" FOREIGN KEY ("school_id","material_id") REFERENCES "public"."materials"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assist_helps" ADD CONSTRAINT "assist_helps_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assist_helps" ADD CONSTRAINT "assist_helps_assist_id_fk" FOREIGN KEY ("school_id","assist_id") REFERENCES "public"."assists"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assist_helps" ADD CONSTRAINT "assist_helps_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempt_items" ADD CONSTRAINT "attempt_items_attempt_id_fk" FOREIGN KEY ("school_id","attempt_id") REFERENCES "public"."attempts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempt_items" ADD CONSTRAINT "attempt_items_version_id_fk" FOREIGN KEY ("school_id","version_id") REFERENCES "public"."question_versions"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempt_items" ADD CONSTRAINT "attempt_items_marker_id_fk" FOREIGN KEY ("school_id","marker_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "share_reaches" ADD CONSTRAINT "share_reaches_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "share_reaches" ADD CONSTRAINT "share_reaches_sharer_id_fk" FOREIGN KEY ("school_id","sharer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shares" ADD CONSTRAINT "shares_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shares" ADD CONSTRAINT "shares_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_actor_id_fk" FOREIGN KEY ("school_id","actor_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "column_visitors" ADD CONSTRAINT "column_visitors_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "column_visitors" ADD CONSTRAINT "column_visitors_column_id_fk" FOREIGN KEY ("school_id","column_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "column_visitors" ADD CONSTRAINT "column_visitors_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_cards" ADD CONSTRAINT "business_cards_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_cards" ADD CONSTRAINT "business_cards_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_cards" ADD CONSTRAINT "business_cards_wechat_qr_id_fk" FOREIGN KEY ("school_id","wechat_qr_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_cards" ADD CONSTRAINT "business_cards_campus_id_fk" FOREIGN KEY ("school_id","campus_id") REFERENCES "public"."campuses"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_visitors" ADD CONSTRAINT "card_visitors_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_visitors" ADD CONSTRAINT "card_visitors_card_id_fk" FOREIGN KEY ("school_id","card_id") REFERENCES "public"."business_cards"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_visitors" ADD CONSTRAINT "card_visitors_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_days" ADD CONSTRAINT "camp_days_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_days" ADD CONSTRAINT "camp_days_camp_id_fk" FOREIGN KEY ("school_id","camp_id") REFERENCES "public"."camps"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_places" ADD CONSTRAINT "camp_places_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_places" ADD CONSTRAINT "camp_places_camp_id_fk" FOREIGN KEY ("school_id","camp_id") REFERENCES "public"."camps"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_places" ADD CONSTRAINT "camp_places_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_places" ADD CONSTRAINT "camp_places_term_id_fk" FOREIGN KEY ("school_id","term_id") REFERENCES "public"."camp_terms"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_tasks" ADD CONSTRAINT "camp_tasks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_tasks" ADD CONSTRAINT "camp_tasks_camp_id_fk" FOREIGN KEY ("school_id","camp_id") REFERENCES "public"."camps"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_tasks" ADD CONSTRAINT "camp_tasks_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_tasks" ADD CONSTRAINT "camp_tasks_paper_id_fk" FOREIGN KEY ("school_id","paper_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_terms" ADD CONSTRAINT "camp_terms_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_terms" ADD CONSTRAINT "camp_terms_camp_id_fk" FOREIGN KEY ("school_id","camp_id") REFERENCES "public"."camps"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camp_terms" ADD CONSTRAINT "camp_terms_teacher_qr_id_fk" FOREIGN KEY ("school_id","teacher_qr_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camps" ADD CONSTRAINT "camps_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camps" ADD CONSTRAINT "camps_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campuses" ADD CONSTRAINT "campuses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_services" ADD CONSTRAINT "candidate_services_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_services" ADD CONSTRAINT "candidate_services_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_services" ADD CONSTRAINT "candidate_services_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_service_claims" ADD CONSTRAINT "candidate_service_claims_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_service_claims" ADD CONSTRAINT "candidate_service_claims_service_id_fk" FOREIGN KEY ("school_id","service_id") REFERENCES "public"."candidate_services"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_service_claims" ADD CONSTRAINT "candidate_service_claims_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_service_claims" ADD CONSTRAINT "candidate_service_claims_referrer_id_fk" FOREIGN KEY ("school_id","referrer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_cards" ADD CONSTRAINT "teacher_cards_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_cards" ADD CONSTRAINT "teacher_cards_qr_code_id_fk" FOREIGN KEY ("school_id","qr_code_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificates" ADD CONSTRAINT "certificates_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificates" ADD CONSTRAINT "certificates_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificates" ADD CONSTRAINT "certificates_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certified_products" ADD CONSTRAINT "certified_products_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certified_products" ADD CONSTRAINT "certified_products_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_members" ADD CONSTRAINT "chat_members_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_members" ADD CONSTRAINT "chat_members_conversation_id_fk" FOREIGN KEY ("school_id","conversation_id") REFERENCES "public"."conversations"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_conversation_id_fk" FOREIGN KEY ("school_id","conversation_id") REFERENCES "public"."conversations"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_image_id_fk" FOREIGN KEY ("school_id","image_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_circle_id_fk" FOREIGN KEY ("school_id","circle_id") REFERENCES "public"."circles"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_assignee_id_fk" FOREIGN KEY ("school_id","assignee_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_agreements" ADD CONSTRAINT "order_agreements_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_agreements" ADD CONSTRAINT "order_agreements_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_agreements" ADD CONSTRAINT "order_agreements_agreement_id_fk" FOREIGN KEY ("school_id","agreement_id") REFERENCES "public"."agreements"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_members" ADD CONSTRAINT "circle_members_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_members" ADD CONSTRAINT "circle_members_circle_id_fk" FOREIGN KEY ("school_id","circle_id") REFERENCES "public"."circles"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circle_members" ADD CONSTRAINT "circle_members_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circles" ADD CONSTRAINT "circles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "circles" ADD CONSTRAINT "circles_icon_id_fk" FOREIGN KEY ("school_id","icon_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topic_followers" ADD CONSTRAINT "topic_followers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topic_followers" ADD CONSTRAINT "topic_followers_topic_id_fk" FOREIGN KEY ("school_id","topic_id") REFERENCES "public"."topics"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topic_followers" ADD CONSTRAINT "topic_followers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "topics" ADD CONSTRAINT "topics_circle_id_fk" FOREIGN KEY ("school_id","circle_id") REFERENCES "public"."circles"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coin_packs" ADD CONSTRAINT "coin_packs_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coin_packs" ADD CONSTRAINT "coin_packs_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recharges" ADD CONSTRAINT "recharges_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recharges" ADD CONSTRAINT "recharges_item_id_fk" FOREIGN KEY ("school_id","item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recharges" ADD CONSTRAINT "recharges_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_logo_id_fk" FOREIGN KEY ("school_id","logo_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_licence_id_fk" FOREIGN KEY ("school_id","licence_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competitions" ADD CONSTRAINT "competitions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_entrants" ADD CONSTRAINT "competition_entrants_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_entrants" ADD CONSTRAINT "competition_entrants_competition_id_fk" FOREIGN KEY ("school_id","competition_id") REFERENCES "public"."competitions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_entrants" ADD CONSTRAINT "competition_entrants_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_group_members" ADD CONSTRAINT "competition_group_members_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_group_members" ADD CONSTRAINT "competition_group_members_group_id_fk" FOREIGN KEY ("school_id","group_id") REFERENCES "public"."competition_groups"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_group_members" ADD CONSTRAINT "competition_group_members_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_groups" ADD CONSTRAINT "competition_groups_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_groups" ADD CONSTRAINT "competition_groups_round_id_fk" FOREIGN KEY ("school_id","round_id") REFERENCES "public"."competition_rounds"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_rounds" ADD CONSTRAINT "competition_rounds_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_rounds" ADD CONSTRAINT "competition_rounds_stage_id_fk" FOREIGN KEY ("school_id","stage_id") REFERENCES "public"."competition_stages"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_rounds" ADD CONSTRAINT "competition_rounds_paper_id_fk" FOREIGN KEY ("school_id","paper_id") REFERENCES "public"."papers"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_courses" ADD CONSTRAINT "competition_courses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_courses" ADD CONSTRAINT "competition_courses_stage_id_fk" FOREIGN KEY ("school_id","stage_id") REFERENCES "public"."competition_stages"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_courses" ADD CONSTRAINT "competition_courses_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_stages" ADD CONSTRAINT "competition_stages_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competition_stages" ADD CONSTRAINT "competition_stages_competition_id_fk" FOREIGN KEY ("school_id","competition_id") REFERENCES "public"."competitions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "error_reports" ADD CONSTRAINT "error_reports_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "error_reports" ADD CONSTRAINT "error_reports_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "error_reports" ADD CONSTRAINT "error_reports_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_products" ADD CONSTRAINT "coupon_products_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_products" ADD CONSTRAINT "coupon_products_coupon_id_fk" FOREIGN KEY ("school_id","coupon_id") REFERENCES "public"."coupons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_products" ADD CONSTRAINT "coupon_products_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_subjects" ADD CONSTRAINT "coupon_subjects_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_subjects" ADD CONSTRAINT "coupon_subjects_coupon_id_fk" FOREIGN KEY ("school_id","coupon_id") REFERENCES "public"."coupons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_subjects" ADD CONSTRAINT "coupon_subjects_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupons" ADD CONSTRAINT "coupons_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_coupons" ADD CONSTRAINT "held_coupons_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_coupons" ADD CONSTRAINT "held_coupons_coupon_id_fk" FOREIGN KEY ("school_id","coupon_id") REFERENCES "public"."coupons"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_coupons" ADD CONSTRAINT "held_coupons_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_coupons" ADD CONSTRAINT "held_coupons_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_courses" ADD CONSTRAINT "imported_courses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_courses" ADD CONSTRAINT "imported_courses_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_entries" ADD CONSTRAINT "imported_entries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_entries" ADD CONSTRAINT "imported_entries_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_notes" ADD CONSTRAINT "course_notes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_notes" ADD CONSTRAINT "course_notes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_notes" ADD CONSTRAINT "course_notes_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_collections" ADD CONSTRAINT "note_collections_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_collections" ADD CONSTRAINT "note_collections_note_id_fk" FOREIGN KEY ("school_id","note_id") REFERENCES "public"."course_notes"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_collections" ADD CONSTRAINT "note_collections_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_praises" ADD CONSTRAINT "answer_praises_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_praises" ADD CONSTRAINT "answer_praises_answer_id_fk" FOREIGN KEY ("school_id","answer_id") REFERENCES "public"."course_posts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_praises" ADD CONSTRAINT "answer_praises_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_posts" ADD CONSTRAINT "course_posts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_posts" ADD CONSTRAINT "course_posts_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_posts" ADD CONSTRAINT "course_posts_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_posts" ADD CONSTRAINT "course_posts_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_posts" ADD CONSTRAINT "course_posts_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."course_posts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chapters" ADD CONSTRAINT "chapters_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chapters" ADD CONSTRAINT "chapters_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chapters" ADD CONSTRAINT "chapters_stage_id_fk" FOREIGN KEY ("school_id","stage_id") REFERENCES "public"."stages"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_teachers" ADD CONSTRAINT "course_teachers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_teachers" ADD CONSTRAINT "course_teachers_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_teachers" ADD CONSTRAINT "course_teachers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "courses" ADD CONSTRAINT "courses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "courses" ADD CONSTRAINT "courses_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_chapter_id_fk" FOREIGN KEY ("school_id","chapter_id") REFERENCES "public"."chapters"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covered_products" ADD CONSTRAINT "covered_products_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covered_products" ADD CONSTRAINT "covered_products_parent_id_fk" FOREIGN KEY ("school_id","parent_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covered_products" ADD CONSTRAINT "covered_products_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_in_rewards" ADD CONSTRAINT "check_in_rewards_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_check_ins" ADD CONSTRAINT "daily_check_ins_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_check_ins" ADD CONSTRAINT "daily_check_ins_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_questions" ADD CONSTRAINT "daily_questions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_questions" ADD CONSTRAINT "daily_questions_set_id_fk" FOREIGN KEY ("school_id","set_id") REFERENCES "public"."daily_sets"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_questions" ADD CONSTRAINT "daily_questions_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_sets" ADD CONSTRAINT "daily_sets_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_sets" ADD CONSTRAINT "daily_sets_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_settings" ADD CONSTRAINT "daily_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_settings" ADD CONSTRAINT "daily_settings_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "designs" ADD CONSTRAINT "designs_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "design_editions" ADD CONSTRAINT "design_editions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "design_editions" ADD CONSTRAINT "design_editions_design_id_fk" FOREIGN KEY ("school_id","design_id") REFERENCES "public"."designs"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "design_editions" ADD CONSTRAINT "design_editions_publisher_id_fk" FOREIGN KEY ("school_id","publisher_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dictionary_options" ADD CONSTRAINT "dictionary_options_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "douyin_requested_refunds" ADD CONSTRAINT "douyin_requested_refunds_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entitlements" ADD CONSTRAINT "entitlements_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entitlements" ADD CONSTRAINT "entitlements_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entitlements" ADD CONSTRAINT "entitlements_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entitlements" ADD CONSTRAINT "entitlements_granted_by_id_fk" FOREIGN KEY ("school_id","granted_by_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_sites" ADD CONSTRAINT "collected_sites_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_sites" ADD CONSTRAINT "collected_sites_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_sites" ADD CONSTRAINT "collected_sites_site_id_fk" FOREIGN KEY ("school_id","site_id") REFERENCES "public"."exam_sites"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_sites" ADD CONSTRAINT "exam_sites_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "examinations" ADD CONSTRAINT "examinations_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "examinations" ADD CONSTRAINT "examinations_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "examination_subscribers" ADD CONSTRAINT "examination_subscribers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "examination_subscribers" ADD CONSTRAINT "examination_subscribers_exam_id_fk" FOREIGN KEY ("school_id","exam_id") REFERENCES "public"."examinations"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "examination_subscribers" ADD CONSTRAINT "examination_subscribers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checklist_dismissals" ADD CONSTRAINT "checklist_dismissals_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checklist_dismissals" ADD CONSTRAINT "checklist_dismissals_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "flash_reservations" ADD CONSTRAINT "flash_reservations_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "flash_reservations" ADD CONSTRAINT "flash_reservations_activity_id_fk" FOREIGN KEY ("school_id","activity_id") REFERENCES "public"."activities"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "flash_reservations" ADD CONSTRAINT "flash_reservations_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_packs" ADD CONSTRAINT "gift_packs_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_packs" ADD CONSTRAINT "gift_packs_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_coupons" ADD CONSTRAINT "gift_pack_coupons_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_coupons" ADD CONSTRAINT "gift_pack_coupons_pack_id_fk" FOREIGN KEY ("school_id","pack_id") REFERENCES "public"."gift_packs"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_coupons" ADD CONSTRAINT "gift_pack_coupons_coupon_id_fk" FOREIGN KEY ("school_id","coupon_id") REFERENCES "public"."coupons"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_products" ADD CONSTRAINT "gift_pack_products_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_products" ADD CONSTRAINT "gift_pack_products_pack_id_fk" FOREIGN KEY ("school_id","pack_id") REFERENCES "public"."gift_packs"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_products" ADD CONSTRAINT "gift_pack_products_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_takings" ADD CONSTRAINT "gift_pack_takings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_takings" ADD CONSTRAINT "gift_pack_takings_pack_id_fk" FOREIGN KEY ("school_id","pack_id") REFERENCES "public"."gift_packs"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_takings" ADD CONSTRAINT "gift_pack_takings_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gift_pack_takings" ADD CONSTRAINT "gift_pack_takings_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods" ADD CONSTRAINT "goods_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods" ADD CONSTRAINT "goods_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_taken_stock" ADD CONSTRAINT "goods_taken_stock_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_taken_stock" ADD CONSTRAINT "goods_taken_stock_item_id_fk" FOREIGN KEY ("school_id","item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_taken_stock" ADD CONSTRAINT "goods_taken_stock_goods_id_fk" FOREIGN KEY ("school_id","goods_id") REFERENCES "public"."goods"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buying_groups" ADD CONSTRAINT "buying_groups_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buying_groups" ADD CONSTRAINT "buying_groups_activity_id_fk" FOREIGN KEY ("school_id","activity_id") REFERENCES "public"."activities"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buying_group_orders" ADD CONSTRAINT "buying_group_orders_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buying_group_orders" ADD CONSTRAINT "buying_group_orders_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buying_group_orders" ADD CONSTRAINT "buying_group_orders_group_id_fk" FOREIGN KEY ("school_id","group_id") REFERENCES "public"."buying_groups"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_code_sets" ADD CONSTRAINT "group_code_sets_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_code_showings" ADD CONSTRAINT "group_code_showings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_code_showings" ADD CONSTRAINT "group_code_showings_set_id_fk" FOREIGN KEY ("school_id","set_id") REFERENCES "public"."group_code_sets"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unclaimed_session_keys" ADD CONSTRAINT "unclaimed_session_keys_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitees" ADD CONSTRAINT "invitees_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitees" ADD CONSTRAINT "invitees_invitation_id_fk" FOREIGN KEY ("school_id","invitation_id") REFERENCES "public"."invitations"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitees" ADD CONSTRAINT "invitees_inviter_id_fk" FOREIGN KEY ("school_id","inviter_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitees" ADD CONSTRAINT "invitees_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_titles" ADD CONSTRAINT "invoice_titles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_titles" ADD CONSTRAINT "invoice_titles_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_entries" ADD CONSTRAINT "job_fair_entries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_entries" ADD CONSTRAINT "job_fair_entries_fair_id_fk" FOREIGN KEY ("school_id","fair_id") REFERENCES "public"."job_fairs"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_entries" ADD CONSTRAINT "job_fair_entries_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_entries" ADD CONSTRAINT "job_fair_entries_sharer_id_fk" FOREIGN KEY ("school_id","sharer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_vacancies" ADD CONSTRAINT "job_fair_vacancies_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_vacancies" ADD CONSTRAINT "job_fair_vacancies_fair_id_fk" FOREIGN KEY ("school_id","fair_id") REFERENCES "public"."job_fairs"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fair_vacancies" ADD CONSTRAINT "job_fair_vacancies_vacancy_id_fk" FOREIGN KEY ("school_id","vacancy_id") REFERENCES "public"."vacancies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fairs" ADD CONSTRAINT "job_fairs_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_fairs" ADD CONSTRAINT "job_fairs_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_grasps" ADD CONSTRAINT "point_grasps_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_grasps" ADD CONSTRAINT "point_grasps_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_grasps" ADD CONSTRAINT "point_grasps_point_id_fk" FOREIGN KEY ("school_id","point_id") REFERENCES "public"."knowledge_points"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leads" ADD CONSTRAINT "leads_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leads" ADD CONSTRAINT "leads_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leads" ADD CONSTRAINT "leads_sharer_id_fk" FOREIGN KEY ("school_id","sharer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leads" ADD CONSTRAINT "leads_salesperson_id_fk" FOREIGN KEY ("school_id","salesperson_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learner_profiles" ADD CONSTRAINT "learner_profiles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learner_profiles" ADD CONSTRAINT "learner_profiles_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "learner_tags" ADD CONSTRAINT "learner_tags_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tagged_learners" ADD CONSTRAINT "tagged_learners_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tagged_learners" ADD CONSTRAINT "tagged_learners_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tagged_learners" ADD CONSTRAINT "tagged_learners_tag_id_fk" FOREIGN KEY ("school_id","tag_id") REFERENCES "public"."learner_tags"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_movement_id_fk" FOREIGN KEY ("school_id","movement_id") REFERENCES "public"."ledger_movements"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_movements" ADD CONSTRAINT "ledger_movements_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallets" ADD CONSTRAINT "wallets_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallets" ADD CONSTRAINT "wallets_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_comments" ADD CONSTRAINT "live_comments_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_comments" ADD CONSTRAINT "live_comments_room_id_fk" FOREIGN KEY ("school_id","room_id") REFERENCES "public"."live_rooms"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_comments" ADD CONSTRAINT "live_comments_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_rooms" ADD CONSTRAINT "live_rooms_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_viewers" ADD CONSTRAINT "live_viewers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_viewers" ADD CONSTRAINT "live_viewers_room_id_fk" FOREIGN KEY ("school_id","room_id") REFERENCES "public"."live_rooms"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_viewers" ADD CONSTRAINT "live_viewers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_reservations" ADD CONSTRAINT "live_reservations_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_reservations" ADD CONSTRAINT "live_reservations_live_id_fk" FOREIGN KEY ("school_id","live_id") REFERENCES "public"."lives"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_reservations" ADD CONSTRAINT "live_reservations_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_subscriptions" ADD CONSTRAINT "live_subscriptions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_subscriptions" ADD CONSTRAINT "live_subscriptions_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_subscriptions" ADD CONSTRAINT "live_subscriptions_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lives" ADD CONSTRAINT "lives_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lives" ADD CONSTRAINT "lives_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."lessons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_draws" ADD CONSTRAINT "lottery_draws_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_draws" ADD CONSTRAINT "lottery_draws_lottery_id_fk" FOREIGN KEY ("school_id","lottery_id") REFERENCES "public"."lotteries"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_draws" ADD CONSTRAINT "lottery_draws_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lotteries" ADD CONSTRAINT "lotteries_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_tasks" ADD CONSTRAINT "lottery_tasks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_tasks" ADD CONSTRAINT "lottery_tasks_lottery_id_fk" FOREIGN KEY ("school_id","lottery_id") REFERENCES "public"."lotteries"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lottery_tasks" ADD CONSTRAINT "lottery_tasks_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_live_fans" ADD CONSTRAINT "marketing_live_fans_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_live_fans" ADD CONSTRAINT "marketing_live_fans_show_id_fk" FOREIGN KEY ("school_id","show_id") REFERENCES "public"."marketing_lives"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_live_fans" ADD CONSTRAINT "marketing_live_fans_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_live_visitors" ADD CONSTRAINT "marketing_live_visitors_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_live_visitors" ADD CONSTRAINT "marketing_live_visitors_show_id_fk" FOREIGN KEY ("school_id","show_id") REFERENCES "public"."marketing_lives"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_lives" ADD CONSTRAINT "marketing_lives_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_lives" ADD CONSTRAINT "marketing_lives_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."live_rooms"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_lives" ADD CONSTRAINT "marketing_lives_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_lives" ADD CONSTRAINT "marketing_lives_replay_id_fk" FOREIGN KEY ("school_id","replay_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marketing_lives" ADD CONSTRAINT "marketing_lives_lottery_id_fk" FOREIGN KEY ("school_id","lottery_id") REFERENCES "public"."lotteries"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marking_holds" ADD CONSTRAINT "marking_holds_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marking_holds" ADD CONSTRAINT "marking_holds_marker_id_fk" FOREIGN KEY ("school_id","marker_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "marking_holds" ADD CONSTRAINT "marking_holds_attempt_id_fk" FOREIGN KEY ("school_id","attempt_id") REFERENCES "public"."attempts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kept_materials" ADD CONSTRAINT "kept_materials_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kept_materials" ADD CONSTRAINT "kept_materials_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kept_materials" ADD CONSTRAINT "kept_materials_material_id_fk" FOREIGN KEY ("school_id","material_id") REFERENCES "public"."materials"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "material_unlocks" ADD CONSTRAINT "material_unlocks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "material_unlocks" ADD CONSTRAINT "material_unlocks_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "material_unlocks" ADD CONSTRAINT "material_unlocks_material_id_fk" FOREIGN KEY ("school_id","material_id") REFERENCES "public"."materials"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "materials" ADD CONSTRAINT "materials_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "materials" ADD CONSTRAINT "materials_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "materials" ADD CONSTRAINT "materials_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "materials" ADD CONSTRAINT "materials_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "micro_forms" ADD CONSTRAINT "micro_forms_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "micro_forms" ADD CONSTRAINT "micro_forms_contact_image_id_fk" FOREIGN KEY ("school_id","contact_image_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "micro_form_submissions" ADD CONSTRAINT "micro_form_submissions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "micro_form_submissions" ADD CONSTRAINT "micro_form_submissions_form_id_fk" FOREIGN KEY ("school_id","form_id") REFERENCES "public"."micro_forms"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "micro_form_submissions" ADD CONSTRAINT "micro_form_submissions_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_questions" ADD CONSTRAINT "collected_questions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_questions" ADD CONSTRAINT "collected_questions_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collected_questions" ADD CONSTRAINT "collected_questions_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mistake_rules" ADD CONSTRAINT "mistake_rules_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mistake_rules" ADD CONSTRAINT "mistake_rules_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_mistakes" ADD CONSTRAINT "removed_mistakes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_mistakes" ADD CONSTRAINT "removed_mistakes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_mistakes" ADD CONSTRAINT "removed_mistakes_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderation_early_verdicts" ADD CONSTRAINT "moderation_early_verdicts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderation_words" ADD CONSTRAINT "moderation_words_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mutes" ADD CONSTRAINT "mutes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mutes" ADD CONSTRAINT "mutes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderation_submissions" ADD CONSTRAINT "moderation_submissions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderation_submissions" ADD CONSTRAINT "moderation_submissions_author_id_fk" FOREIGN KEY ("school_id","author_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_broadcasts" ADD CONSTRAINT "notice_broadcasts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_broadcasts" ADD CONSTRAINT "notice_broadcasts_sender_id_fk" FOREIGN KEY ("school_id","sender_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_broadcast_id_fk" FOREIGN KEY ("school_id","broadcast_id") REFERENCES "public"."notice_broadcasts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminders" ADD CONSTRAINT "reminders_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminders" ADD CONSTRAINT "reminders_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "occupation_groups" ADD CONSTRAINT "occupation_groups_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offerings" ADD CONSTRAINT "offerings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offerings" ADD CONSTRAINT "offerings_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_item_refunds" ADD CONSTRAINT "order_item_refunds_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_item_refunds" ADD CONSTRAINT "order_item_refunds_item_id_fk" FOREIGN KEY ("school_id","item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_salesperson_id_fk" FOREIGN KEY ("school_id","salesperson_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_questions" ADD CONSTRAINT "paper_questions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_questions" ADD CONSTRAINT "paper_questions_paper_id_fk" FOREIGN KEY ("school_id","paper_id") REFERENCES "public"."papers"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_questions" ADD CONSTRAINT "paper_questions_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_addresses" ADD CONSTRAINT "order_addresses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_addresses" ADD CONSTRAINT "order_addresses_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_addresses" ADD CONSTRAINT "order_addresses_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcel_items" ADD CONSTRAINT "parcel_items_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcel_items" ADD CONSTRAINT "parcel_items_parcel_id_fk" FOREIGN KEY ("school_id","parcel_id") REFERENCES "public"."parcels"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcel_items" ADD CONSTRAINT "parcel_items_order_item_id_fk" FOREIGN KEY ("school_id","order_item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcel_items" ADD CONSTRAINT "parcel_items_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcels" ADD CONSTRAINT "parcels_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcels" ADD CONSTRAINT "parcels_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "parcels" ADD CONSTRAINT "parcels_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_compared_days" ADD CONSTRAINT "payment_compared_days_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_differences" ADD CONSTRAINT "payment_differences_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_differences" ADD CONSTRAINT "payment_differences_resolved_by_id_fk" FOREIGN KEY ("school_id","resolved_by_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refund_parts" ADD CONSTRAINT "refund_parts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refund_parts" ADD CONSTRAINT "refund_parts_refund_id_fk" FOREIGN KEY ("school_id","refund_id") REFERENCES "public"."refunds"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refund_parts" ADD CONSTRAINT "refund_parts_payment_id_fk" FOREIGN KEY ("school_id","payment_id") REFERENCES "public"."payments"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "known_addresses" ADD CONSTRAINT "known_addresses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "platform_tokens" ADD CONSTRAINT "platform_tokens_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "platform_tokens" ADD CONSTRAINT "platform_tokens_provider_fk" FOREIGN KEY ("school_id","provider") REFERENCES "public"."provider_settings"("school_id","provider") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "poster_templates" ADD CONSTRAINT "poster_templates_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "poster_templates" ADD CONSTRAINT "poster_templates_background_id_fk" FOREIGN KEY ("school_id","background_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comment_likes" ADD CONSTRAINT "post_comment_likes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comment_likes" ADD CONSTRAINT "post_comment_likes_comment_id_fk" FOREIGN KEY ("school_id","comment_id") REFERENCES "public"."post_comments"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comment_likes" ADD CONSTRAINT "post_comment_likes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "open_profiles" ADD CONSTRAINT "open_profiles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "open_profiles" ADD CONSTRAINT "open_profiles_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_post_id_fk" FOREIGN KEY ("school_id","post_id") REFERENCES "public"."posts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_comment_id_fk" FOREIGN KEY ("school_id","comment_id") REFERENCES "public"."post_comments"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_reply_to_id_fk" FOREIGN KEY ("school_id","reply_to_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_comments" ADD CONSTRAINT "post_comments_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_reactions" ADD CONSTRAINT "post_reactions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_reactions" ADD CONSTRAINT "post_reactions_post_id_fk" FOREIGN KEY ("school_id","post_id") REFERENCES "public"."posts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_reactions" ADD CONSTRAINT "post_reactions_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_tips" ADD CONSTRAINT "post_tips_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_tips" ADD CONSTRAINT "post_tips_post_id_fk" FOREIGN KEY ("school_id","post_id") REFERENCES "public"."posts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_tips" ADD CONSTRAINT "post_tips_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_circle_id_fk" FOREIGN KEY ("school_id","circle_id") REFERENCES "public"."circles"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_topic_id_fk" FOREIGN KEY ("school_id","topic_id") REFERENCES "public"."topics"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "practice_sets" ADD CONSTRAINT "practice_sets_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "practice_sets" ADD CONSTRAINT "practice_sets_attempt_id_fk" FOREIGN KEY ("school_id","attempt_id") REFERENCES "public"."attempts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prizes" ADD CONSTRAINT "prizes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prizes" ADD CONSTRAINT "prizes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prizes" ADD CONSTRAINT "prizes_parcel_id_fk" FOREIGN KEY ("school_id","parcel_id") REFERENCES "public"."parcels"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_tags" ADD CONSTRAINT "product_tags_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_tags" ADD CONSTRAINT "product_tags_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_tags" ADD CONSTRAINT "product_tags_tag_id_fk" FOREIGN KEY ("school_id","tag_id") REFERENCES "public"."tags"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tags" ADD CONSTRAINT "tags_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "personal_details" ADD CONSTRAINT "personal_details_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "personal_details" ADD CONSTRAINT "personal_details_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "phone_proofs" ADD CONSTRAINT "phone_proofs_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "phone_proofs" ADD CONSTRAINT "phone_proofs_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_contact_id_fk" FOREIGN KEY ("school_id","contact_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_item_id_fk" FOREIGN KEY ("school_id","item_id") REFERENCES "public"."order_items"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoter_customers" ADD CONSTRAINT "promoter_customers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoter_customers" ADD CONSTRAINT "promoter_customers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoter_customers" ADD CONSTRAINT "promoter_customers_promoter_id_fk" FOREIGN KEY ("school_id","promoter_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoter_programmes" ADD CONSTRAINT "promoter_programmes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoters" ADD CONSTRAINT "promoters_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoters" ADD CONSTRAINT "promoters_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promoters" ADD CONSTRAINT "promoters_inviter_id_fk" FOREIGN KEY ("school_id","inviter_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_events" ADD CONSTRAINT "promotion_events_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_events" ADD CONSTRAINT "promotion_events_cover_id_fk" FOREIGN KEY ("school_id","cover_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_events" ADD CONSTRAINT "promotion_events_form_id_fk" FOREIGN KEY ("school_id","form_id") REFERENCES "public"."micro_forms"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_event_shoppers" ADD CONSTRAINT "promotion_event_shoppers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_event_shoppers" ADD CONSTRAINT "promotion_event_shoppers_event_id_fk" FOREIGN KEY ("school_id","event_id") REFERENCES "public"."promotion_events"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotion_event_shoppers" ADD CONSTRAINT "promotion_event_shoppers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "provider_settings" ADD CONSTRAINT "provider_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_replier_id_fk" FOREIGN KEY ("school_id","replier_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_drafts" ADD CONSTRAINT "question_drafts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_drafts" ADD CONSTRAINT "question_drafts_import_id_fk" FOREIGN KEY ("school_id","import_id") REFERENCES "public"."question_imports"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_import_pictures" ADD CONSTRAINT "question_import_pictures_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_import_pictures" ADD CONSTRAINT "question_import_pictures_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_imports" ADD CONSTRAINT "question_imports_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_imports" ADD CONSTRAINT "question_imports_bank_id_fk" FOREIGN KEY ("school_id","bank_id") REFERENCES "public"."question_banks"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_notes" ADD CONSTRAINT "question_notes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_notes" ADD CONSTRAINT "question_notes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_notes" ADD CONSTRAINT "question_notes_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_totals" ADD CONSTRAINT "question_totals_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_totals" ADD CONSTRAINT "question_totals_version_id_fk" FOREIGN KEY ("school_id","version_id") REFERENCES "public"."question_versions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_chapters" ADD CONSTRAINT "bank_chapters_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_chapters" ADD CONSTRAINT "bank_chapters_bank_id_fk" FOREIGN KEY ("school_id","bank_id") REFERENCES "public"."question_banks"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_chapters" ADD CONSTRAINT "bank_chapters_parent_id_fk" FOREIGN KEY ("school_id","parent_id") REFERENCES "public"."bank_chapters"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_banks" ADD CONSTRAINT "question_banks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_banks" ADD CONSTRAINT "question_banks_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "knowledge_points" ADD CONSTRAINT "knowledge_points_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "knowledge_points" ADD CONSTRAINT "knowledge_points_bank_id_fk" FOREIGN KEY ("school_id","bank_id") REFERENCES "public"."question_banks"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "knowledge_points" ADD CONSTRAINT "knowledge_points_chapter_id_fk" FOREIGN KEY ("school_id","chapter_id") REFERENCES "public"."bank_chapters"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_points" ADD CONSTRAINT "question_points_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_points" ADD CONSTRAINT "question_points_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_points" ADD CONSTRAINT "question_points_point_id_fk" FOREIGN KEY ("school_id","point_id") REFERENCES "public"."knowledge_points"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_versions" ADD CONSTRAINT "question_versions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_versions" ADD CONSTRAINT "question_versions_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_bank_id_fk" FOREIGN KEY ("school_id","bank_id") REFERENCES "public"."question_banks"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_chapter_id_fk" FOREIGN KEY ("school_id","chapter_id") REFERENCES "public"."bank_chapters"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_group_id_fk" FOREIGN KEY ("school_id","group_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "code_batches" ADD CONSTRAINT "code_batches_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "code_batches" ADD CONSTRAINT "code_batches_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "redemption_codes" ADD CONSTRAINT "redemption_codes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "redemption_codes" ADD CONSTRAINT "redemption_codes_batch_id_fk" FOREIGN KEY ("school_id","batch_id") REFERENCES "public"."code_batches"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "redemption_codes" ADD CONSTRAINT "redemption_codes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "referral_plans" ADD CONSTRAINT "referral_plans_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_other_id_fk" FOREIGN KEY ("school_id","other_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_other_id_fk" FOREIGN KEY ("school_id","other_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remark_praises" ADD CONSTRAINT "remark_praises_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remark_praises" ADD CONSTRAINT "remark_praises_remark_id_fk" FOREIGN KEY ("school_id","remark_id") REFERENCES "public"."remarks"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remark_praises" ADD CONSTRAINT "remark_praises_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remarks" ADD CONSTRAINT "remarks_parent_id_fk" FOREIGN KEY ("school_id","parent_id") REFERENCES "public"."remarks"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_accused_id_fk" FOREIGN KEY ("school_id","accused_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "score_cards" ADD CONSTRAINT "score_cards_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "score_cards" ADD CONSTRAINT "score_cards_attempt_id_fk" FOREIGN KEY ("school_id","attempt_id") REFERENCES "public"."attempts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_attachments" ADD CONSTRAINT "resume_attachments_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_attachments" ADD CONSTRAINT "resume_attachments_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_attachments" ADD CONSTRAINT "resume_attachments_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_hidings" ADD CONSTRAINT "resume_hidings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_hidings" ADD CONSTRAINT "resume_hidings_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_hidings" ADD CONSTRAINT "resume_hidings_company_id_fk" FOREIGN KEY ("school_id","company_id") REFERENCES "public"."companies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_projects" ADD CONSTRAINT "resume_projects_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_projects" ADD CONSTRAINT "resume_projects_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_qualifications" ADD CONSTRAINT "resume_qualifications_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_qualifications" ADD CONSTRAINT "resume_qualifications_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_qualifications" ADD CONSTRAINT "resume_qualifications_photo_id_fk" FOREIGN KEY ("school_id","photo_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resumes" ADD CONSTRAINT "resumes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resumes" ADD CONSTRAINT "resumes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resumes" ADD CONSTRAINT "resumes_photo_id_fk" FOREIGN KEY ("school_id","photo_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resumes" ADD CONSTRAINT "resumes_referrer_id_fk" FOREIGN KEY ("school_id","referrer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resumes" ADD CONSTRAINT "resumes_agent_id_fk" FOREIGN KEY ("school_id","agent_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_schoolings" ADD CONSTRAINT "resume_schoolings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_schoolings" ADD CONSTRAINT "resume_schoolings_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_skills" ADD CONSTRAINT "resume_skills_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_skills" ADD CONSTRAINT "resume_skills_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_viewings" ADD CONSTRAINT "resume_viewings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_viewings" ADD CONSTRAINT "resume_viewings_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_viewings" ADD CONSTRAINT "resume_viewings_company_id_fk" FOREIGN KEY ("school_id","company_id") REFERENCES "public"."companies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_wants" ADD CONSTRAINT "resume_wants_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_wants" ADD CONSTRAINT "resume_wants_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_works" ADD CONSTRAINT "resume_works_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "resume_works" ADD CONSTRAINT "resume_works_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_reviews" ADD CONSTRAINT "product_reviews_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_reviews" ADD CONSTRAINT "product_reviews_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_reviews" ADD CONSTRAINT "product_reviews_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_days" ADD CONSTRAINT "exam_days_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_days" ADD CONSTRAINT "exam_days_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exam_days" ADD CONSTRAINT "exam_days_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_memories" ADD CONSTRAINT "question_memories_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_memories" ADD CONSTRAINT "question_memories_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "question_memories" ADD CONSTRAINT "question_memories_question_id_fk" FOREIGN KEY ("school_id","question_id") REFERENCES "public"."questions"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_roll_call_id_fk" FOREIGN KEY ("school_id","roll_call_id") REFERENCES "public"."roll_calls"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roll_calls" ADD CONSTRAINT "roll_calls_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roll_calls" ADD CONSTRAINT "roll_calls_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sandbox_trades" ADD CONSTRAINT "sandbox_trades_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sandbox_trades" ADD CONSTRAINT "sandbox_trades_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disabled_features" ADD CONSTRAINT "disabled_features_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "school_settings" ADD CONSTRAINT "school_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hot_words" ADD CONSTRAINT "hot_words_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_documents" ADD CONSTRAINT "search_documents_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_grams" ADD CONSTRAINT "search_grams_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_grams" ADD CONSTRAINT "search_grams_document_id_fk" FOREIGN KEY ("school_id","document_id") REFERENCES "public"."search_documents"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_history" ADD CONSTRAINT "search_history_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_history" ADD CONSTRAINT "search_history_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "services" ADD CONSTRAINT "services_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "services" ADD CONSTRAINT "services_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "services" ADD CONSTRAINT "services_adviser_id_fk" FOREIGN KEY ("school_id","adviser_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "share_scenes" ADD CONSTRAINT "share_scenes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "share_scenes" ADD CONSTRAINT "share_scenes_sharer_id_fk" FOREIGN KEY ("school_id","sharer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "short_likes" ADD CONSTRAINT "short_likes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "short_likes" ADD CONSTRAINT "short_likes_short_id_fk" FOREIGN KEY ("school_id","short_id") REFERENCES "public"."shorts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "short_likes" ADD CONSTRAINT "short_likes_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shorts" ADD CONSTRAINT "shorts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shorts" ADD CONSTRAINT "shorts_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shorts" ADD CONSTRAINT "shorts_file_id_fk" FOREIGN KEY ("school_id","file_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shorts" ADD CONSTRAINT "shorts_related_id_fk" FOREIGN KEY ("school_id","related_id") REFERENCES "public"."products"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_guests" ADD CONSTRAINT "event_guests_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_guests" ADD CONSTRAINT "event_guests_event_id_fk" FOREIGN KEY ("school_id","event_id") REFERENCES "public"."site_events"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_guests" ADD CONSTRAINT "event_guests_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_guests" ADD CONSTRAINT "event_guests_inviter_id_fk" FOREIGN KEY ("school_id","inviter_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_events" ADD CONSTRAINT "site_events_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_members" ADD CONSTRAINT "staff_members_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_members" ADD CONSTRAINT "staff_members_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_members" ADD CONSTRAINT "staff_members_role_id_fk" FOREIGN KEY ("school_id","role_id") REFERENCES "public"."staff_roles"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_roles" ADD CONSTRAINT "staff_roles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_plans" ADD CONSTRAINT "study_plans_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_plans" ADD CONSTRAINT "study_plans_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_plans" ADD CONSTRAINT "study_plans_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_times" ADD CONSTRAINT "study_times_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_times" ADD CONSTRAINT "study_times_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_records" ADD CONSTRAINT "lesson_records_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_records" ADD CONSTRAINT "lesson_records_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_records" ADD CONSTRAINT "lesson_records_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_records" ADD CONSTRAINT "lesson_records_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sittings" ADD CONSTRAINT "sittings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sittings" ADD CONSTRAINT "sittings_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sittings" ADD CONSTRAINT "sittings_lesson_id_fk" FOREIGN KEY ("school_id","lesson_id") REFERENCES "public"."lessons"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_days" ADD CONSTRAINT "study_days_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_days" ADD CONSTRAINT "study_days_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "study_days" ADD CONSTRAINT "study_days_course_id_fk" FOREIGN KEY ("school_id","course_id") REFERENCES "public"."courses"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interests" ADD CONSTRAINT "interests_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interests" ADD CONSTRAINT "interests_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interests" ADD CONSTRAINT "interests_subject_id_fk" FOREIGN KEY ("school_id","subject_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subjects" ADD CONSTRAINT "subjects_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subjects" ADD CONSTRAINT "subjects_parent_id_fk" FOREIGN KEY ("school_id","parent_id") REFERENCES "public"."subjects"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscribe_grants" ADD CONSTRAINT "subscribe_grants_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscribe_grants" ADD CONSTRAINT "subscribe_grants_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "message_templates" ADD CONSTRAINT "message_templates_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_subscribe_messages" ADD CONSTRAINT "waiting_subscribe_messages_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_subscribe_messages" ADD CONSTRAINT "waiting_subscribe_messages_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_settings" ADD CONSTRAINT "support_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_followers" ADD CONSTRAINT "teacher_followers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_followers" ADD CONSTRAINT "teacher_followers_teacher_id_fk" FOREIGN KEY ("school_id","teacher_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_followers" ADD CONSTRAINT "teacher_followers_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_profiles" ADD CONSTRAINT "teacher_profiles_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_profiles" ADD CONSTRAINT "teacher_profiles_id_fk" FOREIGN KEY ("school_id","id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_claims" ADD CONSTRAINT "transfer_claims_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_claims" ADD CONSTRAINT "transfer_claims_order_id_fk" FOREIGN KEY ("school_id","order_id") REFERENCES "public"."orders"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_claims" ADD CONSTRAINT "transfer_claims_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_claims" ADD CONSTRAINT "transfer_claims_receipt_id_fk" FOREIGN KEY ("school_id","receipt_id") REFERENCES "public"."files"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_claims" ADD CONSTRAINT "transfer_claims_decided_by_id_fk" FOREIGN KEY ("school_id","decided_by_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_settings" ADD CONSTRAINT "transfer_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "position_courses" ADD CONSTRAINT "position_courses_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "position_courses" ADD CONSTRAINT "position_courses_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vacancies" ADD CONSTRAINT "vacancies_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vacancies" ADD CONSTRAINT "vacancies_company_id_fk" FOREIGN KEY ("school_id","company_id") REFERENCES "public"."companies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vacancy_visits" ADD CONSTRAINT "vacancy_visits_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vacancy_visits" ADD CONSTRAINT "vacancy_visits_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vacancy_visits" ADD CONSTRAINT "vacancy_visits_vacancy_id_fk" FOREIGN KEY ("school_id","vacancy_id") REFERENCES "public"."vacancies"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "image_codes" ADD CONSTRAINT "image_codes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sms_codes" ADD CONSTRAINT "sms_codes_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "object_viewers" ADD CONSTRAINT "object_viewers_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visits" ADD CONSTRAINT "visits_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wechat_pay_certificates" ADD CONSTRAINT "wechat_pay_certificates_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wechat_virtual_items" ADD CONSTRAINT "wechat_virtual_items_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wechat_virtual_items" ADD CONSTRAINT "wechat_virtual_items_product_id_fk" FOREIGN KEY ("school_id","product_id") REFERENCES "public"."products"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wecom_links" ADD CONSTRAINT "wecom_links_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wecom_links" ADD CONSTRAINT "wecom_links_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "withdrawal_rules" ADD CONSTRAINT "withdrawal_rules_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "withdrawals" ADD CONSTRAINT "withdrawals_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "withdrawals" ADD CONSTRAINT "withdrawals_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "withdrawals" ADD CONSTRAINT "withdrawals_reviewer_id_fk" FOREIGN KEY ("school_id","reviewer_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_order_messages" ADD CONSTRAINT "work_order_messages_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_order_messages" ADD CONSTRAINT "work_order_messages_work_order_id_fk" FOREIGN KEY ("school_id","work_order_id") REFERENCES "public"."work_orders"("school_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_order_messages" ADD CONSTRAINT "work_order_messages_staff_id_fk" FOREIGN KEY ("school_id","staff_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_orders" ADD CONSTRAINT "work_orders_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_orders" ADD CONSTRAINT "work_orders_user_id_fk" FOREIGN KEY ("school_id","user_id") REFERENCES "public"."accounts"("school_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "idempotency_keys" ADD CONSTRAINT "idempotency_keys_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rate_counters" ADD CONSTRAINT "rate_counters_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "school_domains" ADD CONSTRAINT "school_domains_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_avatar_id_index" ON "accounts" USING btree ("school_id","avatar_id") WHERE "accounts"."avatar_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_by_phone" ON "accounts" USING btree ("school_id","phone");--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_by_student_number" ON "accounts" USING btree ("school_id","student_number");--> statement-breakpoint
CREATE UNIQUE INDEX "logins_by_token" ON "logins" USING btree ("school_id","refresh_token_hash");--> statement-breakpoint
CREATE INDEX "logins_by_user" ON "logins" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "name_grams_by_user" ON "name_grams" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "activities_by_product" ON "activities" USING btree ("school_id","product_id","ends_at");--> statement-breakpoint
CREATE INDEX "addresses_by_user" ON "addresses" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "after_sale_steps_decider_id_index" ON "after_sale_steps" USING btree ("school_id","decider_id") WHERE "after_sale_steps"."decider_id" is not null;--> statement-breakpoint
CREATE INDEX "after_sales_raised_by_id_index" ON "after_sales" USING btree ("school_id","raised_by_id") WHERE "after_sales"."raised_by_id" is not null;--> statement-breakpoint
CREATE INDEX "after_sales_by_user" ON "after_sales" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "after_sales_by_order" ON "after_sales" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE INDEX "after_sales_by_state" ON "after_sales" USING btree ("school_id","state");--> statement-breakpoint
CREATE UNIQUE INDEX "after_sales_by_refund_number" ON "after_sales" USING btree ("school_id","refund_number");--> statement-breakpoint
CREATE UNIQUE INDEX "after_sales_one_open" ON "after_sales" USING btree ("school_id","order_id") WHERE "after_sales"."ended_at" is null and "after_sales"."origin" <> 'channel';--> statement-breakpoint
CREATE INDEX "agreement_acceptances_by_version" ON "agreement_acceptances" USING btree ("school_id","agreement_id");--> statement-breakpoint
CREATE UNIQUE INDEX "agreements_by_version" ON "agreements" USING btree ("school_id","type","version");--> statement-breakpoint
CREATE INDEX "announcements_in_order" ON "announcements" USING btree ("school_id","is_pinned","published_at");--> statement-breakpoint
CREATE UNIQUE INDEX "app_releases_by_code" ON "app_releases" USING btree ("school_id","system","code");--> statement-breakpoint
CREATE UNIQUE INDEX "mini_program_entries_by_platform" ON "mini_program_entries" USING btree ("school_id","platform");--> statement-breakpoint
CREATE UNIQUE INDEX "applications_once" ON "applications" USING btree ("school_id","user_id","vacancy_id");--> statement-breakpoint
CREATE INDEX "applications_by_vacancy" ON "applications" USING btree ("school_id","vacancy_id");--> statement-breakpoint
CREATE INDEX "article_likes_user_id_index" ON "article_likes" USING btree ("school_id","user_id") WHERE "article_likes"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "assists_user_id_index" ON "assists" USING btree ("school_id","user_id") WHERE "assists"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "assist_helps_user_id_index" ON "assist_helps" USING btree ("school_id","user_id") WHERE "assist_helps"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "assist_helps_by_assist" ON "assist_helps" USING btree ("school_id","assist_id");--> statement-breakpoint
CREATE INDEX "attempt_items_marker_id_index" ON "attempt_items" USING btree ("school_id","marker_id") WHERE "attempt_items"."marker_id" is not null;--> statement-breakpoint
CREATE INDEX "attempt_items_by_question" ON "attempt_items" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "attempt_items_by_version" ON "attempt_items" USING btree ("school_id","version_id");--> statement-breakpoint
CREATE INDEX "attempt_items_marked" ON "attempt_items" USING btree ("school_id","attempt_id") WHERE "attempt_items"."marker_id" is not null;--> statement-breakpoint
CREATE INDEX "attempts_by_user" ON "attempts" USING btree ("school_id","user_id","kind","source_id");--> statement-breakpoint
CREATE INDEX "attempts_by_source" ON "attempts" USING btree ("school_id","source_id","state");--> statement-breakpoint
CREATE INDEX "attempts_by_paper" ON "attempts" USING btree ("school_id","paper_id");--> statement-breakpoint
CREATE INDEX "attempts_by_closing_time" ON "attempts" USING btree ("school_id","closes_at") WHERE "attempts"."state" = 'open';--> statement-breakpoint
CREATE INDEX "share_reaches_by_time" ON "share_reaches" USING btree ("school_id","created_at");--> statement-breakpoint
CREATE INDEX "share_reaches_by_visitor" ON "share_reaches" USING btree ("school_id","visitor_id");--> statement-breakpoint
CREATE INDEX "share_reaches_by_sharer" ON "share_reaches" USING btree ("school_id","sharer_id");--> statement-breakpoint
CREATE INDEX "shares_by_user" ON "shares" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "audit_entries_by_actor" ON "audit_entries" USING btree ("school_id","actor_id","id");--> statement-breakpoint
CREATE INDEX "column_visitors_user_id_index" ON "column_visitors" USING btree ("school_id","user_id") WHERE "column_visitors"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "card_visitors_user_id_index" ON "card_visitors" USING btree ("school_id","user_id") WHERE "card_visitors"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "camp_places_user_id_index" ON "camp_places" USING btree ("school_id","user_id") WHERE "camp_places"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "camp_places_by_term" ON "camp_places" USING btree ("school_id","term_id");--> statement-breakpoint
CREATE INDEX "camp_tasks_by_lesson" ON "camp_tasks" USING btree ("school_id","lesson_id");--> statement-breakpoint
CREATE INDEX "camp_terms_by_camp" ON "camp_terms" USING btree ("school_id","camp_id");--> statement-breakpoint
CREATE INDEX "candidate_service_claims_user_id_index" ON "candidate_service_claims" USING btree ("school_id","user_id") WHERE "candidate_service_claims"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "candidate_service_claims_referrer_id_index" ON "candidate_service_claims" USING btree ("school_id","referrer_id") WHERE "candidate_service_claims"."referrer_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "cart_lines_by_user" ON "cart_lines" USING btree ("school_id","user_id","product_id");--> statement-breakpoint
CREATE UNIQUE INDEX "certificates_by_number" ON "certificates" USING btree ("school_id","number");--> statement-breakpoint
CREATE INDEX "certificates_by_holder" ON "certificates" USING btree ("school_id","user_id","product_id");--> statement-breakpoint
CREATE INDEX "chat_members_by_member" ON "chat_members" USING btree ("school_id","member_id");--> statement-breakpoint
CREATE INDEX "chat_messages_image_id_index" ON "chat_messages" USING btree ("school_id","image_id") WHERE "chat_messages"."image_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "chat_messages_in_order" ON "chat_messages" USING btree ("school_id","conversation_id","sequence");--> statement-breakpoint
CREATE INDEX "chat_messages_by_sender" ON "chat_messages" USING btree ("school_id","sender_id","conversation_id");--> statement-breakpoint
CREATE INDEX "conversations_assignee_id_index" ON "conversations" USING btree ("school_id","assignee_id") WHERE "conversations"."assignee_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "conversations_by_desk_id" ON "conversations" USING btree ("school_id","desk_id");--> statement-breakpoint
CREATE INDEX "conversations_by_kind" ON "conversations" USING btree ("school_id","kind","last_message_at");--> statement-breakpoint
CREATE INDEX "circle_members_by_user" ON "circle_members" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "circles_by_name" ON "circles" USING btree ("school_id","name");--> statement-breakpoint
CREATE INDEX "topic_followers_by_user" ON "topic_followers" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "topics_by_name" ON "topics" USING btree ("school_id","name");--> statement-breakpoint
CREATE UNIQUE INDEX "coin_packs_by_apple_product" ON "coin_packs" USING btree ("school_id","apple_product_id");--> statement-breakpoint
CREATE UNIQUE INDEX "recharges_by_order" ON "recharges" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "companies_by_owner" ON "companies" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "competition_entrants_by_user" ON "competition_entrants" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "competition_group_members_by_group" ON "competition_group_members" USING btree ("school_id","group_id");--> statement-breakpoint
CREATE INDEX "competition_group_members_by_user" ON "competition_group_members" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "competition_groups_by_round" ON "competition_groups" USING btree ("school_id","round_id");--> statement-breakpoint
CREATE INDEX "competition_rounds_by_stage" ON "competition_rounds" USING btree ("school_id","stage_id");--> statement-breakpoint
CREATE INDEX "competition_stages_by_competition" ON "competition_stages" USING btree ("school_id","competition_id");--> statement-breakpoint
CREATE INDEX "error_reports_user_id_index" ON "error_reports" USING btree ("school_id","user_id") WHERE "error_reports"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "error_reports_by_question" ON "error_reports" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "error_reports_by_state" ON "error_reports" USING btree ("school_id","state");--> statement-breakpoint
CREATE INDEX "held_coupons_by_user" ON "held_coupons" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "held_coupons_by_coupon" ON "held_coupons" USING btree ("school_id","coupon_id","user_id");--> statement-breakpoint
CREATE INDEX "held_coupons_by_source" ON "held_coupons" USING btree ("school_id","source_id");--> statement-breakpoint
CREATE UNIQUE INDEX "held_coupons_by_order" ON "held_coupons" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE INDEX "held_coupons_by_reminder" ON "held_coupons" USING btree ("school_id","remind_at") WHERE "held_coupons"."remind_at" is not null and "held_coupons"."order_id" is null;--> statement-breakpoint
CREATE INDEX "course_notes_by_user" ON "course_notes" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "course_notes_by_lesson" ON "course_notes" USING btree ("school_id","lesson_id");--> statement-breakpoint
CREATE INDEX "note_collections_by_user" ON "note_collections" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "answer_praises_user_id_index" ON "answer_praises" USING btree ("school_id","user_id") WHERE "answer_praises"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "course_posts_by_course" ON "course_posts" USING btree ("school_id","course_id","created_at");--> statement-breakpoint
CREATE INDEX "course_posts_by_question" ON "course_posts" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "course_posts_by_user" ON "course_posts" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "chapters_by_course" ON "chapters" USING btree ("school_id","course_id");--> statement-breakpoint
CREATE INDEX "course_teachers_user_id_index" ON "course_teachers" USING btree ("school_id","user_id") WHERE "course_teachers"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "lessons_by_course" ON "lessons" USING btree ("school_id","course_id");--> statement-breakpoint
CREATE INDEX "stages_by_course" ON "stages" USING btree ("school_id","course_id");--> statement-breakpoint
CREATE INDEX "daily_questions_by_question" ON "daily_questions" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE UNIQUE INDEX "daily_sets_by_day" ON "daily_sets" USING btree ("school_id","subject_id","day");--> statement-breakpoint
CREATE UNIQUE INDEX "designs_by_role" ON "designs" USING btree ("school_id","role");--> statement-breakpoint
CREATE INDEX "design_editions_publisher_id_index" ON "design_editions" USING btree ("school_id","publisher_id") WHERE "design_editions"."publisher_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "design_editions_in_order" ON "design_editions" USING btree ("school_id","design_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "douyin_requested_refunds_by_number" ON "douyin_requested_refunds" USING btree ("school_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "douyin_requested_refunds_by_theirs" ON "douyin_requested_refunds" USING btree ("school_id","channel_refund_number");--> statement-breakpoint
CREATE INDEX "douyin_requested_refunds_due" ON "douyin_requested_refunds" USING btree ("school_id","due_at") WHERE "douyin_requested_refunds"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "entitlements_granted_by_id_index" ON "entitlements" USING btree ("school_id","granted_by_id") WHERE "entitlements"."granted_by_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "entitlements_by_holder" ON "entitlements" USING btree ("school_id","user_id","product_id","source","source_id");--> statement-breakpoint
CREATE INDEX "entitlements_by_product" ON "entitlements" USING btree ("school_id","product_id");--> statement-breakpoint
CREATE INDEX "entitlements_by_source" ON "entitlements" USING btree ("school_id","source_id");--> statement-breakpoint
CREATE INDEX "exam_sites_by_city" ON "exam_sites" USING btree ("school_id","city");--> statement-breakpoint
CREATE INDEX "examination_subscribers_user_id_index" ON "examination_subscribers" USING btree ("school_id","user_id") WHERE "examination_subscribers"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "files_by_content" ON "files" USING btree ("school_id","sha256");--> statement-breakpoint
CREATE UNIQUE INDEX "files_by_demo_asset" ON "files" USING btree ("school_id","demo_asset");--> statement-breakpoint
CREATE INDEX "flash_reservations_by_user" ON "flash_reservations" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "gift_pack_takings_by_source" ON "gift_pack_takings" USING btree ("school_id","source_id");--> statement-breakpoint
CREATE INDEX "gift_pack_takings_by_pack" ON "gift_pack_takings" USING btree ("school_id","pack_id","delivered_at");--> statement-breakpoint
CREATE INDEX "gift_pack_takings_by_user" ON "gift_pack_takings" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "goods_taken_stock_by_goods" ON "goods_taken_stock" USING btree ("school_id","goods_id");--> statement-breakpoint
CREATE INDEX "buying_groups_by_activity" ON "buying_groups" USING btree ("school_id","activity_id","state");--> statement-breakpoint
CREATE INDEX "buying_groups_by_expiry" ON "buying_groups" USING btree ("school_id","state","expires_at");--> statement-breakpoint
CREATE INDEX "buying_group_orders_by_group" ON "buying_group_orders" USING btree ("school_id","group_id");--> statement-breakpoint
CREATE UNIQUE INDEX "identities_by_open_id" ON "identities" USING btree ("school_id","app_id","open_id");--> statement-breakpoint
CREATE UNIQUE INDEX "identities_by_user" ON "identities" USING btree ("school_id","user_id","app_id");--> statement-breakpoint
CREATE INDEX "identities_by_union_id" ON "identities" USING btree ("school_id","union_id");--> statement-breakpoint
CREATE UNIQUE INDEX "unclaimed_session_keys_by_open_id" ON "unclaimed_session_keys" USING btree ("school_id","app_id","open_id");--> statement-breakpoint
CREATE INDEX "invitees_by_inviter" ON "invitees" USING btree ("school_id","inviter_id");--> statement-breakpoint
CREATE INDEX "invitees_by_user" ON "invitees" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "invoices_by_user" ON "invoices" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "invoices_by_number" ON "invoices" USING btree ("school_id","invoice_number");--> statement-breakpoint
CREATE UNIQUE INDEX "invoices_standing" ON "invoices" USING btree ("school_id","order_id") WHERE "invoices"."state" in ('pending', 'issued', 'outdated');--> statement-breakpoint
CREATE INDEX "invoice_titles_by_user" ON "invoice_titles" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "job_fair_entries_user_id_index" ON "job_fair_entries" USING btree ("school_id","user_id") WHERE "job_fair_entries"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "job_fair_entries_sharer_id_index" ON "job_fair_entries" USING btree ("school_id","sharer_id") WHERE "job_fair_entries"."sharer_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "job_fair_entries_by_code" ON "job_fair_entries" USING btree ("school_id","fair_id","code");--> statement-breakpoint
CREATE INDEX "leads_user_id_index" ON "leads" USING btree ("school_id","user_id") WHERE "leads"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "leads_sharer_id_index" ON "leads" USING btree ("school_id","sharer_id") WHERE "leads"."sharer_id" is not null;--> statement-breakpoint
CREATE INDEX "leads_by_source" ON "leads" USING btree ("school_id","source_id");--> statement-breakpoint
CREATE INDEX "leads_by_salesperson" ON "leads" USING btree ("school_id","salesperson_id");--> statement-breakpoint
CREATE UNIQUE INDEX "learner_tags_by_name" ON "learner_tags" USING btree ("school_id","name");--> statement-breakpoint
CREATE INDEX "tagged_learners_by_tag" ON "tagged_learners" USING btree ("school_id","tag_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_by_movement" ON "ledger_entries" USING btree ("school_id","movement_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_by_purse" ON "ledger_entries" USING btree ("school_id","user_id","account","position");--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_movements_by_key" ON "ledger_movements" USING btree ("school_id","key");--> statement-breakpoint
CREATE INDEX "ledger_movements_by_time" ON "ledger_movements" USING btree ("school_id","created_at");--> statement-breakpoint
CREATE INDEX "live_comments_by_room" ON "live_comments" USING btree ("school_id","room_id","shown_at");--> statement-breakpoint
CREATE INDEX "live_comments_by_user" ON "live_comments" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "live_viewers_by_user" ON "live_viewers" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "live_reservations_user_id_index" ON "live_reservations" USING btree ("school_id","user_id") WHERE "live_reservations"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "live_subscriptions_user_id_index" ON "live_subscriptions" USING btree ("school_id","user_id") WHERE "live_subscriptions"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "lives_by_start" ON "lives" USING btree ("school_id","starts_at");--> statement-breakpoint
CREATE INDEX "lottery_draws_user_id_index" ON "lottery_draws" USING btree ("school_id","user_id") WHERE "lottery_draws"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "lottery_draws_by_user" ON "lottery_draws" USING btree ("school_id","lottery_id","user_id");--> statement-breakpoint
CREATE INDEX "lottery_draws_by_slot" ON "lottery_draws" USING btree ("school_id","lottery_id","slot_id");--> statement-breakpoint
CREATE INDEX "lottery_tasks_user_id_index" ON "lottery_tasks" USING btree ("school_id","user_id") WHERE "lottery_tasks"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "marketing_live_fans_user_id_index" ON "marketing_live_fans" USING btree ("school_id","user_id") WHERE "marketing_live_fans"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "kept_materials_by_material" ON "kept_materials" USING btree ("school_id","material_id");--> statement-breakpoint
CREATE INDEX "materials_by_subject" ON "materials" USING btree ("school_id","subject_id");--> statement-breakpoint
CREATE INDEX "micro_form_submissions_user_id_index" ON "micro_form_submissions" USING btree ("school_id","user_id") WHERE "micro_form_submissions"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "micro_form_submissions_by_form" ON "micro_form_submissions" USING btree ("school_id","form_id");--> statement-breakpoint
CREATE UNIQUE INDEX "moderation_words_once" ON "moderation_words" USING btree ("school_id","folded");--> statement-breakpoint
CREATE INDEX "moderation_submissions_author_id_index" ON "moderation_submissions" USING btree ("school_id","author_id") WHERE "moderation_submissions"."author_id" is not null;--> statement-breakpoint
CREATE INDEX "moderation_submissions_by_subject" ON "moderation_submissions" USING btree ("school_id","subject_id","kind");--> statement-breakpoint
CREATE INDEX "moderation_submissions_by_state" ON "moderation_submissions" USING btree ("school_id","state","id");--> statement-breakpoint
CREATE INDEX "notice_broadcasts_sender_id_index" ON "notice_broadcasts" USING btree ("school_id","sender_id") WHERE "notice_broadcasts"."sender_id" is not null;--> statement-breakpoint
CREATE INDEX "notices_by_user" ON "notices" USING btree ("school_id","user_id","created_at");--> statement-breakpoint
CREATE INDEX "notices_unread" ON "notices" USING btree ("school_id","user_id") WHERE "notices"."read_at" is null;--> statement-breakpoint
CREATE INDEX "notices_by_broadcast" ON "notices" USING btree ("school_id","broadcast_id","read_at");--> statement-breakpoint
CREATE INDEX "reminders_user_id_index" ON "reminders" USING btree ("school_id","user_id") WHERE "reminders"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "reminders_by_due_time" ON "reminders" USING btree ("school_id","due_at");--> statement-breakpoint
CREATE INDEX "order_item_refunds_by_time" ON "order_item_refunds" USING btree ("school_id","created_at");--> statement-breakpoint
CREATE INDEX "order_items_by_order" ON "order_items" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE INDEX "order_items_by_product" ON "order_items" USING btree ("school_id","product_id");--> statement-breakpoint
CREATE INDEX "orders_salesperson_id_index" ON "orders" USING btree ("school_id","salesperson_id") WHERE "orders"."salesperson_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_by_number" ON "orders" USING btree ("school_id","number");--> statement-breakpoint
CREATE INDEX "orders_by_user" ON "orders" USING btree ("school_id","user_id","state");--> statement-breakpoint
CREATE INDEX "orders_by_offer" ON "orders" USING btree ("school_id","offer_id");--> statement-breakpoint
CREATE INDEX "orders_by_payment_time" ON "orders" USING btree ("school_id","paid_at");--> statement-breakpoint
CREATE INDEX "orders_by_expiry" ON "orders" USING btree ("school_id","expires_at") WHERE "orders"."state" = 'unpaid';--> statement-breakpoint
CREATE INDEX "paper_questions_by_question" ON "paper_questions" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "papers_by_course" ON "papers" USING btree ("school_id","course_id");--> statement-breakpoint
CREATE INDEX "order_addresses_by_user" ON "order_addresses" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "parcel_items_by_parcel" ON "parcel_items" USING btree ("school_id","parcel_id");--> statement-breakpoint
CREATE UNIQUE INDEX "parcels_by_number" ON "parcels" USING btree ("school_id","number");--> statement-breakpoint
CREATE INDEX "parcels_by_order" ON "parcels" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE INDEX "parcels_by_user" ON "parcels" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "parcels_by_state" ON "parcels" USING btree ("school_id","state","confirms_at");--> statement-breakpoint
CREATE INDEX "parcels_by_tracking_number" ON "parcels" USING btree ("school_id","tracking_number");--> statement-breakpoint
CREATE INDEX "payment_differences_resolved_by_id_index" ON "payment_differences" USING btree ("school_id","resolved_by_id") WHERE "payment_differences"."resolved_by_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "payment_differences_by_number" ON "payment_differences" USING btree ("school_id","channel","number","kind");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_by_number" ON "payments" USING btree ("school_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_by_order" ON "payments" USING btree ("school_id","order_id","key");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_by_channel_number" ON "payments" USING btree ("school_id","channel","channel_number");--> statement-breakpoint
CREATE INDEX "payments_by_expiry" ON "payments" USING btree ("school_id","channel","expires_at");--> statement-breakpoint
CREATE INDEX "payments_by_payment_time" ON "payments" USING btree ("school_id","channel","paid_at");--> statement-breakpoint
CREATE INDEX "payments_by_booking" ON "payments" USING btree ("school_id","booked_at");--> statement-breakpoint
CREATE INDEX "payments_due" ON "payments" USING btree ("school_id","due_at") WHERE "payments"."due_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "refund_parts_by_number" ON "refund_parts" USING btree ("school_id","channel","number");--> statement-breakpoint
CREATE INDEX "refund_parts_by_refund" ON "refund_parts" USING btree ("school_id","refund_id");--> statement-breakpoint
CREATE INDEX "refund_parts_by_payment" ON "refund_parts" USING btree ("school_id","payment_id");--> statement-breakpoint
CREATE INDEX "refund_parts_by_settling" ON "refund_parts" USING btree ("school_id","channel","settled_at");--> statement-breakpoint
CREATE INDEX "refund_parts_due" ON "refund_parts" USING btree ("school_id","due_at") WHERE "refund_parts"."due_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "refunds_by_order" ON "refunds" USING btree ("school_id","order_id","origin","key");--> statement-breakpoint
CREATE INDEX "post_comment_likes_by_user" ON "post_comment_likes" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "post_comments_reply_to_id_index" ON "post_comments" USING btree ("school_id","reply_to_id") WHERE "post_comments"."reply_to_id" is not null;--> statement-breakpoint
CREATE INDEX "post_comments_by_post" ON "post_comments" USING btree ("school_id","post_id","created_at");--> statement-breakpoint
CREATE INDEX "post_comments_by_comment" ON "post_comments" USING btree ("school_id","comment_id");--> statement-breakpoint
CREATE INDEX "post_comments_by_user" ON "post_comments" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "post_reactions_by_user" ON "post_reactions" USING btree ("school_id","user_id","kind");--> statement-breakpoint
CREATE INDEX "post_tips_user_id_index" ON "post_tips" USING btree ("school_id","user_id") WHERE "post_tips"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "post_tips_by_post" ON "post_tips" USING btree ("school_id","post_id");--> statement-breakpoint
CREATE INDEX "posts_by_time" ON "posts" USING btree ("school_id","published_at","id");--> statement-breakpoint
CREATE INDEX "posts_by_user" ON "posts" USING btree ("school_id","user_id","published_at","id");--> statement-breakpoint
CREATE INDEX "posts_by_circle" ON "posts" USING btree ("school_id","circle_id","published_at","id");--> statement-breakpoint
CREATE INDEX "posts_by_topic" ON "posts" USING btree ("school_id","topic_id","published_at","id");--> statement-breakpoint
CREATE INDEX "posts_pinned" ON "posts" USING btree ("school_id") WHERE "posts"."is_pinned";--> statement-breakpoint
CREATE INDEX "prizes_by_user" ON "prizes" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "prizes_by_source" ON "prizes" USING btree ("school_id","source_id");--> statement-breakpoint
CREATE INDEX "products_by_subject" ON "products" USING btree ("school_id","state","subject_id");--> statement-breakpoint
CREATE UNIQUE INDEX "tags_by_name" ON "tags" USING btree ("school_id","name");--> statement-breakpoint
CREATE INDEX "commissions_contact_id_index" ON "commissions" USING btree ("school_id","contact_id") WHERE "commissions"."contact_id" is not null;--> statement-breakpoint
CREATE INDEX "commissions_by_user" ON "commissions" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "commissions_by_item" ON "commissions" USING btree ("school_id","item_id");--> statement-breakpoint
CREATE INDEX "commissions_unsettled" ON "commissions" USING btree ("school_id","due_at") WHERE "commissions"."amount_fen" <> "commissions"."paid_fen";--> statement-breakpoint
CREATE INDEX "promoter_customers_by_promoter" ON "promoter_customers" USING btree ("school_id","promoter_id");--> statement-breakpoint
CREATE INDEX "promoters_inviter_id_index" ON "promoters" USING btree ("school_id","inviter_id") WHERE "promoters"."inviter_id" is not null;--> statement-breakpoint
CREATE INDEX "promotion_event_shoppers_user_id_index" ON "promotion_event_shoppers" USING btree ("school_id","user_id") WHERE "promotion_event_shoppers"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "help_requests_user_id_index" ON "help_requests" USING btree ("school_id","user_id") WHERE "help_requests"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "help_requests_replier_id_index" ON "help_requests" USING btree ("school_id","replier_id") WHERE "help_requests"."replier_id" is not null;--> statement-breakpoint
CREATE INDEX "help_requests_by_question" ON "help_requests" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "help_requests_by_reply" ON "help_requests" USING btree ("school_id","replied_at");--> statement-breakpoint
CREATE INDEX "question_drafts_in_order" ON "question_drafts" USING btree ("school_id","import_id","position");--> statement-breakpoint
CREATE INDEX "question_drafts_by_fingerprint" ON "question_drafts" USING btree ("school_id","import_id","fingerprint");--> statement-breakpoint
CREATE INDEX "question_drafts_by_source" ON "question_drafts" USING btree ("school_id","source_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "question_notes_by_user" ON "question_notes" USING btree ("school_id","user_id","question_id");--> statement-breakpoint
CREATE INDEX "question_notes_by_question" ON "question_notes" USING btree ("school_id","question_id","sharing");--> statement-breakpoint
CREATE INDEX "bank_chapters_by_bank" ON "bank_chapters" USING btree ("school_id","bank_id");--> statement-breakpoint
CREATE UNIQUE INDEX "knowledge_points_by_name" ON "knowledge_points" USING btree ("school_id","bank_id","name");--> statement-breakpoint
CREATE INDEX "question_points_by_point" ON "question_points" USING btree ("school_id","point_id");--> statement-breakpoint
CREATE UNIQUE INDEX "question_versions_in_order" ON "question_versions" USING btree ("school_id","question_id","number");--> statement-breakpoint
CREATE INDEX "questions_by_chapter" ON "questions" USING btree ("school_id","bank_id","chapter_id");--> statement-breakpoint
CREATE INDEX "questions_by_fingerprint" ON "questions" USING btree ("school_id","bank_id","fingerprint");--> statement-breakpoint
CREATE INDEX "questions_by_group" ON "questions" USING btree ("school_id","group_id");--> statement-breakpoint
CREATE INDEX "questions_by_batch" ON "questions" USING btree ("school_id","batch_id");--> statement-breakpoint
CREATE UNIQUE INDEX "redemption_codes_by_code" ON "redemption_codes" USING btree ("school_id","code");--> statement-breakpoint
CREATE INDEX "redemption_codes_by_batch" ON "redemption_codes" USING btree ("school_id","batch_id");--> statement-breakpoint
CREATE INDEX "redemption_codes_by_user" ON "redemption_codes" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "blocks_by_other" ON "blocks" USING btree ("school_id","other_id");--> statement-breakpoint
CREATE INDEX "follows_by_other" ON "follows" USING btree ("school_id","other_id");--> statement-breakpoint
CREATE INDEX "remark_praises_user_id_index" ON "remark_praises" USING btree ("school_id","user_id") WHERE "remark_praises"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "remarks_user_id_index" ON "remarks" USING btree ("school_id","user_id") WHERE "remarks"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "remarks_by_object" ON "remarks" USING btree ("school_id","object_id","created_at");--> statement-breakpoint
CREATE INDEX "remarks_by_parent" ON "remarks" USING btree ("school_id","parent_id");--> statement-breakpoint
CREATE INDEX "reports_user_id_index" ON "reports" USING btree ("school_id","user_id") WHERE "reports"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "reports_accused_id_index" ON "reports" USING btree ("school_id","accused_id") WHERE "reports"."accused_id" is not null;--> statement-breakpoint
CREATE INDEX "reports_by_state" ON "reports" USING btree ("school_id","state","created_at");--> statement-breakpoint
CREATE INDEX "reports_by_subject" ON "reports" USING btree ("school_id","subject_id");--> statement-breakpoint
CREATE UNIQUE INDEX "score_cards_by_attempt" ON "score_cards" USING btree ("school_id","attempt_id");--> statement-breakpoint
CREATE INDEX "resume_attachments_by_user" ON "resume_attachments" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resume_projects_by_user" ON "resume_projects" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resume_qualifications_by_user" ON "resume_qualifications" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resumes_photo_id_index" ON "resumes" USING btree ("school_id","photo_id") WHERE "resumes"."photo_id" is not null;--> statement-breakpoint
CREATE INDEX "resumes_referrer_id_index" ON "resumes" USING btree ("school_id","referrer_id") WHERE "resumes"."referrer_id" is not null;--> statement-breakpoint
CREATE INDEX "resumes_agent_id_index" ON "resumes" USING btree ("school_id","agent_id") WHERE "resumes"."agent_id" is not null;--> statement-breakpoint
CREATE INDEX "resume_schoolings_by_user" ON "resume_schoolings" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resume_skills_by_user" ON "resume_skills" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resume_wants_by_user" ON "resume_wants" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "resume_works_by_user" ON "resume_works" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "product_reviews_by_user" ON "product_reviews" USING btree ("school_id","user_id","product_id");--> statement-breakpoint
CREATE INDEX "product_reviews_by_product" ON "product_reviews" USING btree ("school_id","product_id");--> statement-breakpoint
CREATE INDEX "question_memories_by_question" ON "question_memories" USING btree ("school_id","question_id");--> statement-breakpoint
CREATE INDEX "presences_by_user" ON "presences" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "roll_calls_by_course" ON "roll_calls" USING btree ("school_id","course_id");--> statement-breakpoint
CREATE UNIQUE INDEX "sandbox_trades_by_number" ON "sandbox_trades" USING btree ("school_id","number");--> statement-breakpoint
CREATE INDEX "sandbox_trades_by_order" ON "sandbox_trades" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "search_documents_by_object" ON "search_documents" USING btree ("school_id","kind","object_id");--> statement-breakpoint
CREATE INDEX "search_grams_by_document" ON "search_grams" USING btree ("school_id","document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "search_history_by_user" ON "search_history" USING btree ("school_id","user_id","keyword");--> statement-breakpoint
CREATE INDEX "services_adviser_id_index" ON "services" USING btree ("school_id","adviser_id") WHERE "services"."adviser_id" is not null;--> statement-breakpoint
CREATE INDEX "share_scenes_by_sharer" ON "share_scenes" USING btree ("school_id","sharer_id");--> statement-breakpoint
CREATE INDEX "short_likes_user_id_index" ON "short_likes" USING btree ("school_id","user_id") WHERE "short_likes"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "event_guests_user_id_index" ON "event_guests" USING btree ("school_id","user_id") WHERE "event_guests"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "event_guests_inviter_id_index" ON "event_guests" USING btree ("school_id","inviter_id") WHERE "event_guests"."inviter_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "staff_members_by_user" ON "staff_members" USING btree ("school_id","user_id","role_id");--> statement-breakpoint
CREATE UNIQUE INDEX "staff_roles_by_name" ON "staff_roles" USING btree ("school_id","name");--> statement-breakpoint
CREATE UNIQUE INDEX "staff_roles_one_owner" ON "staff_roles" USING btree ("school_id") WHERE "staff_roles"."is_owner";--> statement-breakpoint
CREATE INDEX "study_times_by_reminder" ON "study_times" USING btree ("school_id","remind_at");--> statement-breakpoint
CREATE INDEX "study_times_by_feed" ON "study_times" USING btree ("school_id","feed_token");--> statement-breakpoint
CREATE INDEX "lesson_records_by_course" ON "lesson_records" USING btree ("school_id","course_id","user_id");--> statement-breakpoint
CREATE INDEX "sittings_by_report" ON "sittings" USING btree ("school_id","user_id","reported_at");--> statement-breakpoint
CREATE UNIQUE INDEX "message_templates_by_push" ON "message_templates" USING btree ("school_id","push_id","platform");--> statement-breakpoint
CREATE INDEX "waiting_subscribe_messages_user_id_index" ON "waiting_subscribe_messages" USING btree ("school_id","user_id") WHERE "waiting_subscribe_messages"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "teacher_followers_user_id_index" ON "teacher_followers" USING btree ("school_id","user_id") WHERE "teacher_followers"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "transfer_claims_decided_by_id_index" ON "transfer_claims" USING btree ("school_id","decided_by_id") WHERE "transfer_claims"."decided_by_id" is not null;--> statement-breakpoint
CREATE INDEX "transfer_claims_by_order" ON "transfer_claims" USING btree ("school_id","order_id");--> statement-breakpoint
CREATE INDEX "transfer_claims_by_user" ON "transfer_claims" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "transfer_claims_pending" ON "transfer_claims" USING btree ("school_id","order_id") WHERE "transfer_claims"."state" = 'pending';--> statement-breakpoint
CREATE UNIQUE INDEX "transfer_claims_by_serial" ON "transfer_claims" USING btree ("school_id","bank_serial");--> statement-breakpoint
CREATE INDEX "vacancies_by_company" ON "vacancies" USING btree ("school_id","company_id");--> statement-breakpoint
CREATE INDEX "vacancies_by_time" ON "vacancies" USING btree ("school_id","updated_at");--> statement-breakpoint
CREATE INDEX "sms_codes_by_phone" ON "sms_codes" USING btree ("school_id","phone","created_at");--> statement-breakpoint
CREATE INDEX "sms_codes_by_time" ON "sms_codes" USING btree ("school_id","created_at");--> statement-breakpoint
CREATE INDEX "visits_by_time" ON "visits" USING btree ("school_id","created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "wechat_virtual_items_by_code" ON "wechat_virtual_items" USING btree ("school_id","offer_id","code");--> statement-breakpoint
CREATE INDEX "wechat_virtual_items_by_product" ON "wechat_virtual_items" USING btree ("school_id","product_id");--> statement-breakpoint
CREATE UNIQUE INDEX "wecom_links_by_member" ON "wecom_links" USING btree ("school_id","corp_id","member_id");--> statement-breakpoint
CREATE INDEX "withdrawals_reviewer_id_index" ON "withdrawals" USING btree ("school_id","reviewer_id") WHERE "withdrawals"."reviewer_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "withdrawals_by_number" ON "withdrawals" USING btree ("school_id","number");--> statement-breakpoint
CREATE INDEX "withdrawals_by_user" ON "withdrawals" USING btree ("school_id","user_id","created_at");--> statement-breakpoint
CREATE INDEX "withdrawals_by_due_time" ON "withdrawals" USING btree ("school_id","due_at") WHERE "withdrawals"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "work_order_messages_staff_id_index" ON "work_order_messages" USING btree ("school_id","staff_id") WHERE "work_order_messages"."staff_id" is not null;--> statement-breakpoint
CREATE INDEX "work_order_messages_by_order" ON "work_order_messages" USING btree ("school_id","work_order_id");--> statement-breakpoint
CREATE INDEX "work_orders_by_user" ON "work_orders" USING btree ("school_id","user_id");--> statement-breakpoint
CREATE INDEX "work_orders_by_state" ON "work_orders" USING btree ("school_id","state","updated_at");